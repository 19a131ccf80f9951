import { expect, test } from '@playwright/test';
import { launchOptions } from '../../../scripts/chromium.mjs';
import { cellsOf, run } from '../cells.ts';

// A small heap, so that the test does not take the machine's memory.
test.use({ launchOptions: { ...launchOptions, args: [...launchOptions.args, '--js-flags=--max-old-space-size=128'] } });

test('cells that run out of memory lose no work', async ({ page, context }) => {
  const source = 'const all = []; for (let k = 0; k < 4e4; k++) all.push(Array(1000).fill(k + 0.5));';
  await page.goto('/magic/odd/');
  // Playwright counts the end of any frame's process as a crash of the page, and so cannot watch what follows.
  await Promise.all([page.waitForEvent('crash'), run(cellsOf(page).first(), source)]);

  const again = await context.newPage();
  await again.goto('/magic/odd/');
  await expect(cellsOf(again).first().locator('.cm-content')).toHaveText(source);
  await expect(again.locator('iframe')).toHaveCount(0);
});
