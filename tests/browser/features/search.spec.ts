import { expect } from '@playwright/test';
import { expectAccessible } from '../accessible.ts';
import { test } from '../book.ts';

test('search finds a chapter by a word in its text', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('dialog').getByRole('textbox').fill('Siamese');
  const found = page.getByRole('dialog').getByRole('link', { name: 'Squares of odd order' });
  await found.waitFor();
  await expectAccessible(page);
  await found.click();
  await expect(page).toHaveURL('/magic/odd/');
});

test('search leads to a numbered exercise itself', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('dialog').getByRole('textbox').fill('Exercise 13.1');
  await page
    .getByRole('dialog')
    .getByRole('link', { name: /^Exercise\s13\.1:/ })
    .click();
  await expect(page).toHaveURL('/magic/odd/#walk-five');
});
