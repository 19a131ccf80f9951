import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { pack } from '../../../src/core/storage/link.ts';
import { challengeFormat } from '../../../src/features/play/challenge.ts';
import { expectAccessible } from '../accessible.ts';
import { button, holdScripts, readBoard, test } from '../book.ts';

test.use({ viewport: { width: 360, height: 720 }, permissions: ['clipboard-read', 'clipboard-write'] });

const sentence = (page) => page.locator('.game-sentence');
const cells = async (page) => (await readBoard(page.locator('.games .board'))).flat().join(' ');
const expectCells = (page, wanted) => expect.poll(() => cells(page)).toBe(wanted);
const linkTo = (subject, side, list) =>
  `/play/?s=${pack(challengeFormat, { subject, start: { rows: side, columns: side, cells: list } })}#${subject}`;

async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

async function expectInOneView(page) {
  for (const part of await page.locator('.game-tabs, .game-board, .game-actions, .game-sentence').all()) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await expectAccessible(page, '.games');
}

test('a new player’s board is in the built page, and one who has a game never sees it', async ({ page }) => {
  let release = await holdScripts(page, /Games.*js/);
  await page.goto('/play/');
  const board = page.locator('.game-board');
  await expect(board).toBeVisible();
  const tiles = () => board.locator('[role=cell]').allTextContents();
  const [built, box] = [await tiles(), await board.boundingBox()];
  release();
  await expect(page).toHaveURL(/#puzzle$/);
  await expect(page.locator('.readouts')).toHaveText('Slides0Par10Time0:00');
  expect([await tiles(), await board.boundingBox()]).toEqual([built, box]);
  await button(page, 'Hint').click();
  await button(page, 'Do it').click();
  const begun = await cells(page);

  release = await holdScripts(page, /Games.*js/);
  await page.reload();
  await expect(board).toBeHidden();
  release();
  await expect(board).toBeVisible();
  await expectCells(page, begun);
});

test('the sliding puzzle keeps a game through a reload and a new deal, notes a best, and challenges a friend', async ({
  page,
}) => {
  const start = { rows: 3, columns: 3, cells: [1, 2, 3, 0, 5, 6, 4, 7, 8] };
  const data = { start, moves: [], now: 0, spent: 0, hints: 0, milliseconds: 0, at: 1 };
  await page.addInitScript(
    (text) => {
      localStorage['permutarium/round/puzzle/3'] ??= text;
    },
    JSON.stringify({ format: 'permutarium/round', version: 1, data }),
  );
  await page.goto('/play/');
  await expect(page.locator('.readouts')).toHaveText('Slides0Par3Time0:00');
  await page.getByRole('cell', { name: '8' }).click();
  await expect(sentence(page)).toContainText('The 8 cannot move');
  await press(page, 'ArrowDown ArrowUp u');
  await page.reload();
  const begun = '1 2 3 4 5 6 blank 7 8';
  await expectCells(page, begun);
  await expect(page.getByRole('timer')).not.toHaveText('0:00');
  await button(page, 'New').click();
  await expect(sentence(page)).toContainText('Undo brings back');
  await expect(page.locator('.readouts')).toHaveText(/Slides0Par\d\dTime0:00/);
  await button(page, 'Undo').click();
  await expectCells(page, begun);

  await page.getByRole('cell', { name: '8' }).click();
  await expect(sentence(page)).toHaveText(/Solved! You took 3 slides in 0:\d\d: on par\./);
  await expect(page.locator('.readouts')).toContainText('Bestpar');
  await expectInOneView(page);
  await button(page, 'Challenge a friend').click();
  await expect(page.getByText('Link copied.')).toBeVisible();
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expectCells(page, '1 2 3 blank 5 6 4 7 8');
  await expect(sentence(page)).toContainText('Your friend took 3 slides');
});

test('a square from a released link is filled by keys, typing and hints', async ({ page }) => {
  await page.goto(`/play/${new URL(readFileSync('tests/fixtures/formats/challenge-1.link', 'utf8')).search}`);
  await expect(sentence(page)).toContainText('Your friend took 11 moves in 1:15, with 1 hint.');
  const cell = (index) => page.getByRole('gridcell').nth(index);
  await press(page, '1 3 ArrowDown 5');
  await expect(cell(3)).toHaveAccessibleName('13');
  await expect(sentence(page)).toContainText('The 5 was given');
  await cell(15).click();
  await press(page, '1 ArrowUp');
  await expect(cell(15)).toHaveAccessibleName('1');
  await button(page, '4').click();
  await button(page, 'Hint').click();
  await expect(sentence(page)).toContainText('Rub out the 4 in row 3, column 4.');
  await expectInOneView(page);
  await button(page, 'Do it').click();
  for (let gaps = 6; gaps > 0; gaps--) {
    await button(page, 'Hint').click();
    await button(page, 'Do it').click();
  }
  await expectCells(
    page,
    '16, given 3, given 2, given 13 5, given 10, given 11 8 9, given 6 7, given 12 4 15, given 14 1',
  );
  await expect(sentence(page)).toHaveText(/9 moves in .*, with 7 hints: 1 over par/);
});

test('the queens’ board of the day follows the date, and a bad link is explained', async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 14, 12));
  await page.goto(linkTo('queens', 4, Array(16).fill(0)));
  await expect(page.getByRole('alert')).toContainText('cannot be played');
  await button(page, 'Today’s').click();
  await expect(sentence(page)).toContainText('The board of 14 March.');
  const first = await cells(page);
  await page.getByRole('gridcell', { name: 'empty, attacked' }).first().click();
  await expect(sentence(page)).toContainText('a line');
  await button(page, 'Hint').click();
  await expect(sentence(page)).toContainText('Take off the queen');
  await expectInOneView(page);

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await button(page, 'Today’s').click();
  await expectCells(page, first);
  await page.clock.setFixedTime(new Date(2027, 2, 15, 12));
  await button(page, 'Today’s').click();
  await expect(sentence(page)).toContainText('The board of 15 March.');
  expect(await cells(page)).not.toBe(first);
});

test('Solve my puzzle explains an impossible board, and leads through a possible one', async ({ page }) => {
  await page.goto('/play/#solve');
  for (const name of '1 2 3 4 5 6 7 8 9 10 Blank 11 13 15 14'.split(' ')) await button(page, name).click();
  await expect(sentence(page)).toContainText('No slides can solve this board');
  await expect(page.locator('.game-more')).toContainText('4 + 1 = 5. That is odd');
  await expectInOneView(page);
  await page.getByRole('gridcell', { name: '15' }).click();
  await press(page, '1 4');
  await button(page, 'Solve').click();
  await expect(page.locator('.instruction')).toHaveText('Slide 11 left');
  await expectInOneView(page);
  await press(page, 'Enter');
  await page.reload();
  await expect(page.locator('.instruction')).toHaveText('Slide 12 up');
  await page.getByRole('cell', { name: '12' }).click();
  await expect(page.locator('.instruction')).toHaveText('Solved, in 2 slides.');

  await button(page, 'Enter another').click();
  for (const name of '1 2 3 4 5 6 7 8 9 10 11 12 13 15 Blank'.split(' ')) await button(page, name).click();
  await button(page, 'Solve all but 14 and 15').click();
  await expect(page.locator('.instruction')).toHaveText('Slide 14 left');
  await button(page, 'Next').click();
  await expect(page.locator('.instruction')).toContainText('Lift out 14 and 15');
  await expect(page.locator('.tile[data-tone=attention]')).toHaveCount(2);
  await button(page, 'Change the board').click();
  await button(page, 'Exchange 14 and 15').click();
  await expect(sentence(page)).toHaveText('Your puzzle is solved already.');
  for (const name of ['Rows', 'Columns']) await page.getByRole('combobox', { name }).selectOption('6');
  await expectInOneView(page);
});
