import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { expectAccessible } from '../accessible.ts';
import { button, downloadBy, holdScripts, test } from '../book.ts';
import { cellsOf, countOf, outputsOf, run, write } from '../cells.ts';

async function downloaded(control, name) {
  const download = await downloadBy(control);
  const path = test.info().outputPath(`${name}.ipynb`);
  await download.saveAs(path);
  return path;
}

async function expectRoundTrip(page, path) {
  const before = page.url();
  await page.getByLabel('Import').setInputFiles(path);
  await expect(page).not.toHaveURL(before);
  const again = await downloaded(button(page, 'Download'), 'again');
  expect(readFileSync(again, 'utf8')).toBe(readFileSync(path, 'utf8'));
}

test('the first notebook is in the built page, keeps what is done before its script, and is not shown again', async ({
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  let release = await holdScripts(page, /Notebooks.*js/);
  await page.goto('/notebook/');
  const [text, cell] = [cellsOf(page).first(), cellsOf(page).last()];
  await expect(text.locator('.katex').last()).toBeVisible();
  await cell.getByRole('textbox').click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('6 * 7');
  await page.reload();
  await page.getByLabel('Title').fill('Early');
  await button(cell, 'Run').click();
  release();
  await expect(outputsOf(cell)).toHaveText('42');
  await expect(page.getByText('Saved in this browser.')).toBeVisible();
  expect(fetched.filter((url) => /sanitise|typesetUntrusted/.test(url))).toEqual([]);

  release = await holdScripts(page, /Notebooks.*js/);
  await page.goto('/notebook/');
  await expect(page.getByText('Opening your notebook…')).toBeVisible();
  await expect(text).toBeHidden();
  release();
  await expect(outputsOf(cell)).toBeVisible();
  await expect(page.getByLabel('Title')).toHaveValue('Early');
});

test('a notebook is written, rearranged, saved, shared and downloaded', async ({ page }) => {
  await page.goto('/notebook/');
  await button(page, 'New').click();
  const cells = cellsOf(page);
  await expect(cells).toHaveCount(1);
  await expect(cells.locator('.cell-bar'), 'the page has its styles').toHaveCSS('display', 'flex');
  await page.getByLabel('Title').fill('Mine');
  await write(cells.first(), "import { magicSquare } from 'permutarium';\nconsole.log('hello');\nmagicSquare(3)");
  await page.keyboard.press('Shift+Enter');
  await expect(outputsOf(cells.first()).getByRole('table')).toBeVisible();
  await expect(cells.nth(1).locator('.cm-content')).toBeFocused();
  await run(cells.nth(1), 'magicSquare(2)');
  await expect(outputsOf(cells.nth(1))).toContainText('RangeError');

  await button(page, 'Add text').click();
  await write(cells.nth(2), 'Some **bold** $x^2$');
  await page.keyboard.press('Control+Enter');
  await expect(cells.nth(2).locator('.katex math')).toHaveCount(1);
  await expectAccessible(page);
  await button(cells.nth(2), 'Move up').click();
  await page.keyboard.press('Enter');
  await expect(cells.first().locator('strong')).toHaveText('bold');
  await button(cells.nth(1), 'Delete cell').click();
  await expect(cells).toHaveCount(2);
  await button(page, 'Undo delete').click();

  await page.reload();
  await expect(cells.nth(1)).toContainText('magicSquare(3)');
  await expect(countOf(cells.nth(1))).toHaveText('[1]');
  await expect(outputsOf(cells.nth(1)).getByRole('table')).toBeVisible();
  await expectRoundTrip(page, await downloaded(button(page, 'Download'), 'mine'));
  await expect(page.getByText('Your other notebooks (1)')).toBeVisible();
  await button(page, 'Delete').click();
  await expect(page.getByText('Your other notebooks')).toHaveCount(0);
  await button(page, 'Bring it back').click();
  await expect(page.getByText('Your other notebooks (1)')).toBeVisible();

  await button(page, 'Share').click();
  const link = await page.locator('input[readonly]').inputValue();
  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await expect(page.getByText('Not saved yet')).toBeVisible();
  await expect(page.getByLabel('Title')).toHaveValue('Mine');
  await expect(outputsOf(cells.nth(1))).toBeEmpty();
  await expect(page.locator('iframe')).toHaveCount(0);
  await page.goto(link.slice(0, -9));
  await expect(page.getByRole('alert')).toContainText('damaged or cut short');
});

test('a notebook in another language is read safely, and bad files are refused', async ({ page }) => {
  await page.goto('/notebook/');
  await page.getByLabel('Import').setInputFiles('tests/known/python.ipynb');
  await expect(page.getByText('This notebook is written in Python')).toBeVisible();
  await expect(button(page, 'Run')).toHaveCount(0);
  const cells = page.locator('.own-cells');
  await expect(cells.locator('.katex')).toHaveCount(3);
  await expect(cells).toContainText(/\[elsewhere\].*45.*forty-five.*NameError: x/s);
  await expect(cells.getByRole('img', { name: 'dot' })).toHaveAttribute('src', /^data:/);
  await expect(cells.locator('script, style, iframe, [onclick], [onerror], [href], table[style]')).toHaveCount(0);
  await expectRoundTrip(page, await downloaded(button(page, 'Download'), 'python'));

  const offer = (text) =>
    page.getByLabel('Import').setInputFiles({ name: 'bad.ipynb', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await offer(JSON.stringify({ nbformat: 4, cells: [{ cell_type: 'raw', source: ' '.repeat(2 ** 21) }] }));
  await expect(page.getByRole('alert')).toContainText('at most 2 MB');
  await offer('{ "cells": [');
  await expect(page.getByRole('alert')).toContainText('cannot be read as JSON');
  await expect(page.getByLabel('Title')).toHaveValue('python');
});

test('a chapter downloads as a notebook, and opens as one that runs', async ({ page }) => {
  await page.goto('/magic/odd/');
  const path = await downloaded(button(page, 'Download it as .ipynb'), 'chapter');
  const { cells } = JSON.parse(readFileSync(path, 'utf8'));
  const text = cells.flatMap(({ source }) => source).join('');
  expect(text).toMatch(/will add up to 65\..*!\[Figure\s13\.1\]\(data:image.*\$\$K = \\frac.*<summary>Answer/s);
  expect(text).not.toContain('127.0.0.1');
  expect(cells.find(({ id }) => id === 'test-the-formula').outputs[0].data['text/plain']).toContain('10,201');

  await page.getByRole('link', { name: 'Open this chapter as a notebook' }).click();
  const cell = page.locator('[data-cell="test-the-formula"]');
  await run(cell, 'walkFrom(3, 1, 2).cells');
  await expect(outputsOf(cell)).toHaveText('[8, 1, 6, 3, 5, 7, 4, 9, 2]');
  await expect(page.locator('.katex-error')).toHaveCount(0);
  await expectRoundTrip(page, path);
});

const imported = (page, cells) => {
  const buffer = Buffer.from(JSON.stringify({ nbformat: 4, metadata: {}, cells }));
  return page.getByLabel('Import').setInputFiles({ name: 'mine.ipynb', mimeType: 'application/json', buffer });
};
const code = (source, outputs = []) => ({ cell_type: 'code', source, outputs });
const fileFrom = async (page, name) => readFileSync(await downloaded(button(page, name), 'file'), 'utf8');

test('a slider redraws its cell and travels in a link, a file comes in, and a table and a picture go out', async ({
  page,
}) => {
  await page.goto('/notebook/');
  await imported(page, [
    code("import { ask, draw, magicSquare } from 'permutarium'; magicSquare(ask.slider('order', 3, 9))"),
    code("draw.table(ask.table('data'))"),
  ]);
  await expect(page.getByLabel('Title')).toHaveValue('mine');
  await button(page, 'Run all').click();
  await expect(page.getByText('until a file is chosen')).toBeVisible();
  await page
    .getByLabel('Choose a file for data')
    .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from('n;secret\n-1234;=A1') });
  expect(await fileFrom(page, 'Download as CSV')).toBe('\ufeffn,secret\r\n-1234,"\'=A1"\r\n');
  await page.getByRole('slider').press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByLabel('Square of order 5')).toBeVisible();
  await expect(page.getByRole('slider')).toBeFocused();
  const { cells } = JSON.parse(await fileFrom(page, 'Download'));
  expect(cells[0].outputs[1].data['image/svg+xml']).toContain('>25</text>');
  expect(cells[1].outputs[1].data['text/html']).toContain('<th>secret</th>');

  await button(page, 'Share').click();
  await page.goto(await page.locator('input[readonly]').inputValue());
  await expect(page.getByRole('slider')).toHaveCount(0);
  await button(page, 'Run all').click();
  await expect(page.getByLabel('Square of order 5')).toBeVisible();
  await expect(page.getByText('until a file is chosen')).toBeVisible();
});

test('Jupyter’s keys add, convert and delete cells, and take it back', async ({ page }) => {
  await page.goto('/notebook/');
  await imported(page, [code('# one'), code('2')]);
  await expect(page.getByLabel('Title')).toHaveValue('mine');
  const cells = page.locator('.own-cell');
  const keys = async (...all) => {
    for (const key of all) await page.keyboard.press(key);
  };
  await cells.first().locator('.cm-content').click();
  await keys('Escape', 'm');
  await expect(page.getByRole('heading', { name: 'one' })).toBeVisible();
  await keys('j', 'a', 'Enter');
  await page.keyboard.type('40 + 2');
  await keys('Escape', 'Control+Enter');
  await expect(cells.nth(1).locator('.outputs')).toHaveText('42');
  await keys('d', 'd');
  await expect(cells).toHaveCount(2);
  await keys('z');
  await expect(cells.nth(1)).toContainText('40 + 2');
});

test('of a long notebook only what is near the view is drawn, with the macros of the cells before it', async ({
  page,
}) => {
  await page.goto('/notebook/');
  const shown = (data) => ({ output_type: 'display_data', data });
  const board = shown({
    'application/vnd.permutarium.picture+json': {
      drawing: 'grid',
      rows: Array(31).fill(Array(31).fill(7)),
      marked: [],
    },
  });
  await imported(page, [
    { cell_type: 'markdown', source: '$\\newcommand{\\sgn}{q}$' },
    code('boards', Array(50).fill(board)),
    ...Array(200).fill(code('1')),
    code('last', [
      shown({ 'application/json': { sum: 15 } }),
      shown({ 'text/html': '<script>1</script>', 'text/plain': 'plainly' }),
      shown({ 'text/html': '<b>$\\sgn$</b>' }),
    ]),
  ]);
  await expect(page.locator('.own-cell')).toHaveCount(203);
  await expect(page.locator('.own-cells .board').first()).toBeVisible();
  expect(await page.locator('.own-cells .board, .own-cells .code-cell').count()).toBeLessThan(12);
  await page.locator('.own-cell').last().scrollIntoViewIfNeeded();
  await expect(page.locator('.own-cell').last()).toContainText(/"sum": 15.*plainly/s);
  await expect(page.locator('.own-cell').last().locator('.katex-html')).toHaveText('q');
  await expect(page.locator('.own-cells .board')).toHaveCount(0);
});
