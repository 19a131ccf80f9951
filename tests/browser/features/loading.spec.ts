import { expect } from '@playwright/test';
import { scriptsOf } from '../../../bench/pages/scriptsOf.ts';
import { test } from '../book.ts';

test('a page with no figure fetches nothing that figures need', async ({ page }) => {
  const names = (await scriptsOf(page, '/sources/')).map(({ name }) => name);
  expect(names.length).toBeGreaterThan(1);
  expect(names.filter((name) => /preact|kit|boards|exercises/.test(name))).toEqual([]);
});

test('a chapter is laid out as it is read, and all at once for an anchor or for paper', async ({ page }) => {
  const unlaid = () =>
    page
      .locator('.sl-markdown-content > *')
      .evaluateAll((blocks) => blocks.filter((block) => getComputedStyle(block).contentVisibility === 'auto').length);
  await page.goto('/magic/odd/');
  const figure = page.locator('[data-figure]').last();
  await expect(figure).toHaveCSS('content-visibility', 'auto');

  await page.emulateMedia({ media: 'print' });
  expect(await unlaid()).toBe(0);
  await page.emulateMedia({ media: 'screen' });
  expect(await unlaid()).toBeGreaterThan(0);

  const exercise = page.locator('[data-exercise]').last();
  await page.goto(`/magic/odd/#${await exercise.getAttribute('id')}`);
  await expect.poll(unlaid).toBe(0);
  await expect(exercise.locator('.exercise-head')).toBeInViewport();

  await page.goto('/magic/definition/');
  await figure.scrollIntoViewIfNeeded();
  await expect(figure).toHaveCSS('content-visibility', 'visible');
  await expect.poll(unlaid).toBe(0);
});
