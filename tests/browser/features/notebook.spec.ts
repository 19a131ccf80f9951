import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { expectAccessible } from '../accessible.ts';
import { button, downloadBy, test } from '../book.ts';
import { cellsOf, countOf, outputsOf, run, write } from '../cells.ts';

/** The file stays in test-results/, for scripts/validate-notebooks.py. */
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
  await offer(' '.repeat(2 ** 21 + 1));
  await expect(page.getByRole('alert')).toContainText('at most 2 MB');
  await offer('{ "cells": [');
  await expect(page.getByRole('alert')).toContainText('cannot be read as JSON');
  await expect(page.getByLabel('Title')).toHaveValue('python');
});

test('a chapter downloads as a notebook, and opens as one that runs', async ({ page }) => {
  await page.goto('/magic/odd/');
  const path = await downloaded(button(page, 'Download it as .ipynb'), 'chapter');
  const { cells } = JSON.parse(readFileSync(path, 'utf8'));
  expect(cells[0].source.join('')).toMatch(/will add up to 65\..*\$\$\nK = \\frac/s);
  expect(cells.find(({ id }) => id === 'test-the-formula').outputs[0].data['text/plain']).toContain('10,201');

  await page.getByRole('link', { name: 'Open this chapter as a notebook' }).click();
  const cell = page.locator('[data-cell="test-the-formula"]');
  await run(cell, 'walkFrom(3, 1, 2).cells');
  await expect(outputsOf(cell)).toHaveText('[8, 1, 6, 3, 5, 7, 4, 9, 2]');
  await expect(page.locator('.katex-error')).toHaveCount(0);
  await expectRoundTrip(page, path);
});
