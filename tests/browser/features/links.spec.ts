import { expect } from '@playwright/test';
import { builtAddresses, promisedAddresses } from '../../../scripts/addresses.mjs';
import { figureFormat } from '../../../src/core/storage/figureLink.ts';
import { pack, unpack } from '../../../src/core/storage/link.ts';
import { button, openFigure, test, wake } from '../book.ts';
import { excerpt } from '../excerpt.ts';
import { appearance, clipboard, copied, follow, linkOf, settled } from '../links.ts';

test.use(clipboard);

test('every address, anchor and name that was ever given out is still there', () => {
  const [promised, built] = [promisedAddresses(), builtAddresses()];
  expect(promised).toContain('/magic/odd/#walk step');
  expect(promised.filter((address) => !built.has(address))).toEqual([]);
});

const walk = (state) => `/magic/odd/?s=${pack(figureFormat, { id: 'walk', state })}#walk`;

test('a link that was copied from the first edition still opens its step', async ({ page, baseURL }) => {
  const figure = await follow(
    page,
    `${baseURL}/magic/odd/?s=eNoNyjEKgDAMRuG7_HNBBRd7ldIhYJSg1RJTHUrvbtfvvYrt1kQGj8yaipFKScMme1GGw8v6yH3BTw4rGcFXyNrvj86j98fIGD4EyJWLdVkQXejOGW4eY2ztB7xYINc#walk`,
  );
  await expect(figure.getByLabel('Order', { exact: true })).toHaveValue('9');
  await expect(figure.getByRole('slider')).toHaveValue('40');
  await expect(figure.locator('figcaption')).toContainText('describes the book’s own example');
});

test('a link still opens with the bracket and full stop of the sentence that it was copied from', async ({ page }) => {
  const figure = await openFigure(page, '/magic/odd/', 'walk');
  await button(figure, 'Last step').click();
  await page.goto(`${await linkOf(figure)}).`);
  await expect(figure).toHaveAttribute('data-arrived');
  await expect(figure.getByRole('slider')).toHaveValue('49');
});

test('a link carries the last input that could be read, and a step far along a long trace', async ({ page }) => {
  const figure = await openFigure(page, '/queens/backtracking/', 'eight');
  await figure.getByRole('textbox').fill('9');
  await button(figure, 'Last step').click();
  await figure.getByRole('slider').fill('50000');
  await figure.getByRole('textbox').fill('nine');
  const restored = await follow(page, await linkOf(figure));
  await expect(restored.getByRole('textbox')).toHaveValue('9');
  await expect(restored.getByRole('slider')).toHaveValue('50000');
});

test('the checker’s link carries a pasted board and a step of its shortest solution, but no file', async ({ page }) => {
  const figure = await openFigure(page, '/check/#puzzle', 'checker');
  await figure.getByRole('textbox').fill('8 6 7\n2 5 4\n3 _ 1');
  await expect(figure.getByRole('row')).toHaveCount(3);
  await button(figure, 'Solve it').click();
  await settled(figure);
  await figure.getByRole('slider').fill('17');
  const restored = await follow(page, await linkOf(figure));
  await expect(restored.getByRole('textbox')).toHaveValue('8 6 7\n2 5 4\n3 _ 1');
  await expect(restored.getByRole('slider')).toHaveAttribute('aria-valuetext', '17 of 31');

  const file = { name: 'board.txt', mimeType: 'text/plain', buffer: Buffer.from('1 2\n3 _') };
  await restored.locator('input[type=file]:not([hidden] *)').setInputFiles(file);
  await button(restored, 'Copy link').click();
  await expect(page.locator('.share-note')).toContainText('cannot carry a file');
});

test('long state is in the fragment, an old link may have it in the query, and a reload keeps later work', async ({
  page,
}) => {
  const text = Array.from({ length: 1500 }, (_, k) => ((k * 577) % 1500) + 1).join(' ');
  const figure = await openFigure(page, '/check/#permutation', 'checker');
  await figure.getByRole('textbox').fill(text);
  await expect(figure.locator('.verdict:visible')).toContainText('1,500');
  const link = await linkOf(figure);
  expect(link).toMatch(/\/check\/#checker&s=[\w-]{2000,}$/);
  for (const address of [link, link.replace(/#checker&(.*)/, '?$1#checker')]) {
    const reader = await page.context().newPage();
    await reader.goto(address);
    const box = reader.locator('.desk:visible textarea');
    await expect(box).toHaveValue(text);
    await expect(reader.locator('#checker')).toHaveAttribute('data-arrived');
    await box.fill('2 1');
    await reader.reload();
    await expect(box).toHaveValue('2 1');
  }
});

test('a damaged link says so, and shows the figure as the book has it', async ({ page, baseURL }) => {
  const asBuilt = await appearance(await openFigure(page, '/magic/odd/', 'walk'));
  const good = walk([
    ['input', '9'],
    ['step', 40],
  ]);
  const damaged = [
    good.replace(/.{6}#/, '#'),
    walk([['input', 9]]),
    walk([
      ['input', '9'],
      ['step', 5000],
    ]),
    walk([
      ['input', '9'],
      ['colour', 'red'],
    ]),
  ];
  for (const link of damaged) {
    const figure = await wake(await follow(page, baseURL + link));
    await expect(figure.getByRole('alert')).toContainText('This link is damaged');
    expect(await appearance(figure)).toEqual(asBuilt);
  }
  await page.goto(good.slice(0, 60));
  await expect(page.getByRole('alert')).toContainText('cut short');
});

test('a linked text that a field refuses is kept with its cause, through a reload and in the next link', async ({
  page,
  baseURL,
}) => {
  const state = [
    ['p', '2 2 1'],
    ['q', '3 1 2'],
    ['colour', 'red'],
  ];
  await excerpt(page, '/permutations/groups/', 'both-orders');
  const link = `${baseURL}/permutations/groups/?s=${pack(figureFormat, { id: 'both-orders', state })}#both-orders`;
  const figure = await follow(page, link);
  const texts = () => figure.getByRole('textbox').evaluateAll((boxes) => boxes.map(({ value }) => value));
  expect(await texts()).toEqual(['2 2 1', '3 1 2']);
  await expect(page.locator('.link-problem')).toHaveCount(0);
  await page.reload();
  await expect(figure.locator('.hint.problem')).toContainText('2 appears twice');
  const { data } = unpack(figureFormat, new URL(await linkOf(figure)).searchParams.get('s'));
  expect(data.state.slice(0, 2)).toEqual(state.slice(0, 2));
});

test('headings, statements and cells copy their links, without the state of the address', async ({ page, baseURL }) => {
  await follow(page, baseURL + walk([['step', 3]]));
  for (const selector of ['.sl-heading-wrapper', '.statement', '[data-cell]']) {
    const item = page.locator(selector).first();
    const id = await item.evaluate((element) => element.id || element.firstElementChild.id);
    const control = item.getByRole(selector.includes('heading') ? 'link' : 'button', { name: 'Copy link' });
    expect(await copied(control)).toBe(`${baseURL}/magic/odd/#${id}`);
    await expect(page.locator('.share-note')).toHaveText('Link copied.');
  }
});

test('a link that cannot be put on the clipboard is shown', async ({ page, baseURL }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await button(await openFigure(page, '/magic/odd/', 'walk'), 'Copy link').click();
  await expect(page.getByLabel('Text to copy')).toHaveValue(new RegExp(`^${baseURL}/magic/odd/\\?s=[\\w-]+#walk$`));
});
