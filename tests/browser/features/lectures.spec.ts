import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { expectAccessible } from '../accessible.ts';
import { button, downloadBy, test } from '../book.ts';
import { press, slideUp } from '../lectures.ts';

const file = 'tests/fixtures/formats/deck-1.json';
const released = new URL(readFileSync('tests/fixtures/formats/deck-1.link', 'utf8')).hash;
const stepOf = (within) => within.getByRole('slider', { name: 'Step' });

test('a ready deck takes a figure with the lecturer’s own input, and is kept, undone and passed on', async ({
  page,
}) => {
  await page.goto('/lectures/#ready=magic');
  const slides = page.getByRole('list', { name: 'Slides' }).getByRole('button');
  await expect(slides.nth(1)).toContainText('Figure');
  const count = await slides.count();
  await button(page, 'Add from the book').click();
  await page.getByRole('searchbox').fill('figure 13.3');
  await expectAccessible(page, 'main');
  await page.keyboard.press('Enter');
  await expect(slides).toHaveCount(count + 1);
  await expect(page.locator('[data-loading]')).toHaveCount(0);
  const order = page.getByRole('textbox', { name: 'Order' });
  await order.fill('9');
  await expect(button(page, 'Use the book’s example')).toBeVisible();

  await page.reload();
  await expect(order).toHaveValue('9');
  await button(page, 'Remove').click();
  await expect(slides).toHaveCount(count);
  await page.keyboard.press('Control+z');
  await expect(order).toHaveValue('9');
  await expect(page.locator('[data-loading]')).toHaveCount(0);
  await expectAccessible(page, 'main');

  const saved = JSON.parse(readFileSync(await (await downloadBy(button(page, 'Download'))).path(), 'utf8'));
  expect(saved.data.slides[1]).toMatchObject({
    place: 'magic/odd#walk',
    state: [
      ['input', '9'],
      ['step', 0],
    ],
  });
  await button(page, 'Copy link').click();
  const link = await page.locator('.given-link input').inputValue();
  await page.getByRole('link', { name: 'All lectures' }).click();
  await button(page, 'Delete').click();
  await expect(page.getByRole('heading', { name: 'Your lectures' })).toBeHidden();
  await page.goto(`${link}&slide=2&show=`);
  await expect((await slideUp(page, 2)).getByRole('textbox', { name: 'Order' })).toHaveValue('9');
});

test('one clicker steps the figure, reveals answers and a proof by paragraphs, and moves on', async ({ page }) => {
  await page.goto(`/lectures/${released}&show=`);
  const own = (await slideUp(page, 1)).getByText('325');
  await expect(own).toBeHidden();
  await press(page, 'PageDown');
  await expect(own).toBeVisible();

  await press(page, 'PageDown');
  const figure = await slideUp(page, 2);
  await expect(figure.locator('.picture')).toBeInViewport({ ratio: 0.99 });
  await figure.getByRole('textbox').focus();
  await press(page, 'PageDown', 2);
  await expect(stepOf(figure)).toHaveValue('4');
  await press(page, 'PageDown');
  await expect(button(figure, 'Step forward')).toBeDisabled();
  await press(page, 'PageUp');
  await expect(stepOf(figure)).toHaveValue('4');
  await page.reload();
  await expect(stepOf(await slideUp(page, 2))).toHaveValue('4');

  await press(page, 'PageDown', 2);
  const answer = (await slideUp(page, 3)).locator('.answer > p').first();
  await expect(answer).toBeHidden();
  await press(page, 'PageDown');
  await expect(answer).toBeInViewport();

  await press(page, 'Shift+PageDown');
  const paragraphs = (await slideUp(page, 4)).locator('.proof-body > p');
  await press(page, 'PageDown');
  await expect(paragraphs.first()).toBeInViewport();
  await expect(paragraphs.last()).toBeHidden();
  await expect(async () => {
    await press(page, 'PageDown');
    await expect(paragraphs.last()).toBeInViewport({ timeout: 1 });
    await expect(paragraphs.last()).toBeVisible({ timeout: 1 });
  }).toPass({ intervals: [0] });
  await expectAccessible(page, 'main');

  await press(page, 'Shift+PageDown');
  const solution = (await slideUp(page, 5)).locator('.worked');
  await expect(async () => {
    await press(page, 'PageDown');
    await expect(solution).toBeInViewport({ timeout: 300 });
  }).toPass({ intervals: [0] });
  await expect(solution.locator('> :last-child')).toBeHidden();
  await expect(page.locator('.slide:not([hidden]) .exercise-view > p').first()).toBeInViewport();
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('progress')))).toEqual([]);
  await press(page, 'Escape');
  await expect(page.getByRole('region', { name: 'Slide 5' })).toBeVisible();
});

test('Undo changes only the deck that is on show', async ({ page }) => {
  await page.goto('/lectures/#ready=parity');
  await button(page, 'Move down').click();
  const own = new URL(page.url()).hash;
  await page.goto('/lectures/#ready=parity');
  await expect(button(page, 'Undo')).toBeDisabled();
  await page.keyboard.press('Control+z');
  await page.getByRole('link', { name: 'All lectures' }).click();
  await page.keyboard.press('Control+z');
  await expect(page.getByText('Your copy: in another order')).toBeVisible();
  await page.goto(`/lectures/${own}`);
  await page.keyboard.press('Control+z');
  await expect(page.getByRole('list', { name: 'Slides' }).getByRole('button').first()).toContainText('Even and odd');
});

test('the clicker goes through the choices of a figure that has no slider', async ({ page }) => {
  await page.goto('/lectures/#ready=actions&slide=13&show=');
  const slide = await slideUp(page, 13);
  await press(page, 'PageDown');
  await expect(button(slide, 'Add by rows')).toHaveAttribute('aria-pressed', 'true');
  await press(page, 'PageUp');
  await expect(button(slide, 'Add by columns')).toHaveAttribute('aria-pressed', 'true');
  await press(page, 'PageDown', 2);
  await slideUp(page, 14);
});

test('a file opens as a deck, whose handout has its own input and leaves the answers out until asked', async ({
  page,
}) => {
  await page.goto('/lectures/');
  const opener = page.locator('[data-ready]').getByLabel('Open a file');
  await opener.setInputFiles('tests/fixtures/formats/assignment-1.json');
  await expect(page.getByRole('alert')).toHaveText('assignment-1.json is not a lecture.');
  await opener.setInputFiles(file);
  await button(page, 'Handout').click();
  await expect(button(page, 'Print')).toBeEnabled();
  const answers = page.locator('.afterwards, .answer, .worked').locator('visible=true');
  await expect(answers).toHaveCount(0);
  await page.getByLabel('Answers and solutions').check();
  await expect(answers).toHaveCount(3);
  await expect(page.locator('.legend')).toContainText(/Order: 5.*part of the way, after 2 steps/);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.figure').getByRole('row')).toHaveCount(5);
  await expect(page.locator('.proof-body')).toBeVisible();
  await expect(page.locator('.listing')).toBeHidden();
  await expect(page.getByRole('button')).toHaveCount(0);
});

test('the tour answers what is done on a phone, and keeps its place', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('/tour/');
  const first = await slideUp(page, 1);
  await expect(first.locator('.picture')).toBeInViewport({ ratio: 0.99 });
  const shift = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
  expect(shift, 'nothing moved as the figure came').toBeLessThan(0.02);
  await first.getByRole('application').focus();
  for (const way of ['Down', 'Right', 'Down']) await press(page, `Arrow${way}`);
  await page.reload();
  await (await slideUp(page, 1)).getByRole('application').focus();
  await expect(page.getByText('Solved!')).toBeHidden();
  await press(page, 'ArrowRight');
  await expect(page.getByText('Solved!')).toBeVisible();
  await expectAccessible(page, 'main');
  await button(page, 'Next').click();
  await button(page, 'Tell me').click();
  await expect((await slideUp(page, 2)).locator('.afterwards')).toBeVisible();
  await expect((await slideUp(page, 2)).locator('.readouts')).toContainText('16');
  await button(page, 'Show the question').click();
  await expect((await slideUp(page, 2)).locator('.afterwards')).toBeHidden();

  await button(page, 'Leave').click();
  await page.waitForURL((address) => address.pathname === '/');
  await page.goto('/tour/');
  await expect(page.getByRole('dialog')).toContainText('screen 2 of 11');
  await expectAccessible(page, 'main');
  await button(page, 'Continue').click();
  await slideUp(page, 2);
  await page.goBack();
  await slideUp(page, 1);
});

test('a course’s homework opens among the teacher’s assignments, once', async ({ page }) => {
  await page.goto('/teach/guide/');
  await page.getByRole('link', { name: 'The method, squares and queens', exact: true }).click();
  await expect(page.locator('.tasks > li')).toHaveCount(6);
  await expect(page).toHaveURL(/#assign$/);
  await page.goto('/teach/#homework=second-week');
  await expect(page).toHaveURL(/#assign$/);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('draft')))).toHaveLength(1);
});
