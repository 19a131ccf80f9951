import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { button, downloadBy, test } from '../book.ts';
import { openExercise, placed, placeOf, problemShown, verdictOf } from '../exercises.ts';

function statusOf(page, { address, id }) {
  return page.locator(`.progress-list li:has(a[href="${address}#${id}"]) .status-badge`);
}

async function openProgress(page) {
  await page.goto('/progress/');
  await page.locator('[data-ready]').waitFor();
}

test('progress lists every exercise, and carries work to another browser by a file that merges', async ({ page }) => {
  const solved = await openExercise(page, 'findConstant');
  await solved.locator('textarea').fill((await problemShown(solved)).solve().answer);
  await button(solved, 'Check').click();
  await expect(verdictOf(solved, 'right')).toBeVisible();

  await openProgress(page);
  const listed = await page
    .locator('.progress-list li a')
    .evaluateAll((links) => links.map((a) => a.getAttribute('href')));
  expect(listed).toEqual(expect.arrayContaining(placed.map(({ address, id }) => `${address}#${id}`)));
  await expect(statusOf(page, placeOf('findConstant'))).toHaveText('Right');
  const download = await downloadBy(button(page, 'Export progress'));
  const buffer = readFileSync(await download.path());

  await page.evaluate(() => localStorage.clear());
  await (await openExercise(page, 'buildOdd')).locator('textarea').fill('a draft');
  await openProgress(page);
  const choose = (bytes) =>
    page
      .getByLabel('Import progress')
      .setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer: bytes });
  await choose(buffer.subarray(0, 40));
  await expect(page.locator('.progress-list [role=status]')).toContainText('“mine.json” is damaged');
  await expect(statusOf(page, placeOf('findConstant'))).toHaveText('Not started');
  await choose(buffer);
  await expect(statusOf(page, placeOf('findConstant'))).toHaveText('Right');
  await expect(statusOf(page, placeOf('buildOdd'))).toHaveText('Begun');
  await expect(page.locator('.total')).toContainText(`1 of ${listed.length} exercises right`);
});
