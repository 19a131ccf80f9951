import { expect } from '@playwright/test';
import { button, expectNoSidewaysScroll, test, wake } from '../browser/book.ts';

for (const chapter of ['shuffles', 'groups', 'inversions', 'cycles']) {
  test(`permutations: the figures of ${chapter} take their least and greatest input on a phone`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto(`/permutations/${chapter}/`);
    const entries = await page.locator('.entry', { hasText: 'cycles in round brackets' }).all();
    expect(entries.length).toBeGreaterThan(1);
    for (const entry of entries) {
      const figure = await wake(entry.locator('xpath=ancestor::figure'));
      const most = Number(/\d+/.exec(await entry.getByRole('status').textContent()));
      for (const length of [1, most]) {
        await entry.getByRole('textbox').fill(Array.from({ length }, (_, index) => length - index).join(' '));
        await expect(entry.getByRole('textbox')).toHaveAttribute('aria-invalid', 'false');
        for (const last of await button(figure, 'Last step').all()) await last.dispatchEvent('click');
        expect(await figure.locator('.picture astro-island').innerHTML()).not.toMatch(/NaN|undefined/);
      }
    }
    await expectNoSidewaysScroll(page);
  });
}
