import { expect } from '@playwright/test';
import { test } from '../book.ts';
import { wholeRound } from '../homework.ts';

test('teach: a whole round, from the assignment to the CSV', ({ page, baseURL }, testInfo) =>
  wholeRound(page, `${baseURL}/`, testInfo));

test('teach: a link that is cut short says so, and offers the file instead', async ({ page }) => {
  await page.goto('/teach/work/?s=eNqrVkrLL8pNLFGy');
  await expect(page.getByRole('alert')).toContainText('damaged or cut short');
  await expect(page.getByLabel('Open an assignment')).toBeAttached();
});
