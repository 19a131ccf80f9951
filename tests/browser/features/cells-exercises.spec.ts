import { expect } from '@playwright/test';
import { button, readBoard, test } from '../book.ts';
import { outputsOf, write } from '../cells.ts';
import { excerpt } from '../excerpt.ts';

test('a programming exercise draws the smallest failure, and keeps the work and its result', async ({ page }) => {
  await excerpt(page, '/magic/odd/', 'write-the-walk');
  await page.goto('/magic/odd/');
  const exercise = page.locator('[data-exercise="write-the-walk"]');
  const outputs = outputsOf(exercise);
  await button(exercise, 'Check').click();
  await expect(outputs).toContainText('oddSquare(3)');
  const [expected, found] = await Promise.all((await outputs.getByRole('table').all()).map(readBoard));
  expect(expected[0]).toEqual(['8, marked', '1, marked', '6, marked']);
  expect(found[0]).toEqual(['empty, marked', '9, marked', 'empty, marked']);
  await expect(exercise.locator('[data-status="wrong"]')).toBeVisible();

  await write(exercise, 'function oddSquare(n) { if (n === 1) return [[1]]; console.log("stuck"); for (;;); }');
  await button(exercise, 'Check').click();
  await expect(outputs).toContainText('stuck');
  await button(exercise, 'Stop').click();
  await expect(outputs).toContainText('was working on oddSquare(3)');

  const entry = 'n * ((i + j + (n + 1) / 2) % n) + ((i + 2 * j + 1) % n) + 1';
  await write(exercise, `const oddSquare = (n) => [...Array(n).keys()].map((i, _, all) => all.map((j) => ${entry}));`);
  await page.keyboard.press('Shift+Enter');
  await expect(outputs).toContainText('Correct');
  await page.keyboard.type('x');
  await expect(outputs).not.toContainText('Correct');
  await expect(exercise.locator('[data-status="earlier"]')).toBeVisible();
  await page.keyboard.press('Backspace');
  await page.reload();
  await expect(exercise.locator('[data-status="right"]')).toBeVisible();
  await expect(exercise.locator('.cm-content')).toContainText(entry);
  await button(exercise, 'Show solution').click();
  await expect(exercise.locator('.solution')).toContainText('rows[up][right]');
});
