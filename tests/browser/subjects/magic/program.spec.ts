import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { matlabSquares } from '../../../known/magic.ts';
import { button, downloadBy, openFigure, readBoard, test } from '../../book.ts';

const address = '/magic/program/';

test('the line that settles an order is lit', async ({ page }) => {
  const figure = await openFigure(page, address, 'function');
  const lines = { 0: 'n < 1', 2: 'n === 2', 7: 'oddSquare', 8: 'doublyEvenSquare', 10: 'singlyEvenSquare' };
  for (const [order, code] of Object.entries(lines)) {
    await figure.getByRole('textbox').fill(order);
    await expect(figure.locator('.line[aria-current]').last()).toContainText(code);
  }
});

test('any cell of the largest heat map can be read', async ({ page }) => {
  const figure = await openFigure(page, address, 'any-order');
  const order = figure.getByRole('textbox', { name: 'Order' });
  await order.fill('2');
  await expect(figure).toContainText('There is no magic square of order 2');
  await order.fill('2049');
  await expect(figure).toContainText('past that limit');
  await order.fill('2,048');
  await figure.getByRole('button', { name: 'Heat map' }).press('ArrowRight');
  await expect(figure.locator('.sentence')).toContainText('column 2 holds 4,194,303. Its row sums to 4,294,968,320');
  await figure.getByRole('textbox', { name: 'Row' }).fill('2048');
  await figure.getByRole('textbox', { name: 'Column' }).fill('2048');
  await expect(figure.locator('.sentence')).toContainText('holds 4,194,304');
  await order.fill('3');
  await expect(figure.locator('.sentence')).toContainText('Row 3, column 3 holds 2');
});

test('a square is downloaded as CSV and copied as TeX', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const figure = await openFigure(page, address, 'any-order');
  await figure.getByRole('textbox', { name: 'Order' }).fill('6');
  await figure.getByLabel('Method').selectOption('matlab');
  const download = await downloadBy(button(figure, 'Download CSV'));
  expect(await readFile(await download.path(), 'utf8')).toBe(`${matlabSquares[6].join('\n')}\n`);
  await button(figure, 'Copy TeX').click();
  await expect(figure).toContainText('Copied.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('35 & 1 & 6 & 26 & 19 & 24 \\\\');
});

test("the quadrants end in Matlab's square", async ({ page }) => {
  const figure = await openFigure(page, address, 'quadrants');
  await button(figure, 'Last step').click();
  const rows = await readBoard(figure.getByRole('table', { name: 'Matlab’s square' }));
  expect(rows.map((row) => row.map(Number))).toEqual(matlabSquares[10]);
});

test('the race runs in the browser, and can be stopped', async ({ page }) => {
  const figure = await openFigure(page, address, 'race');
  await expect(figure.locator('.sentence')).toContainText('Nothing has been timed yet');
  await button(figure, 'Time them in this browser').click();
  await button(figure, 'Stop').click();
  await expect(figure).toContainText('Stopped.');
  await figure.getByRole('textbox').fill('102');
  await button(figure, 'Time them in this browser').press('Enter');
  await expect(figure.locator('.sentence')).toContainText(/At order 102 the .* Stepped/, { timeout: 20_000 });
});
