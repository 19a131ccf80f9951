import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { addresses, test, unfoldAll, wake } from '../browser/book.ts';
import { faintLettering } from '../browser/faintLettering.ts';

/** Runs in the page. Steps a player on to the next line of its listing that has not been lit, if there is one. */
async function toNewLabel(player, mostSteps) {
  const slider = player.querySelector('.controls input[type=range]');
  const lit = () => [...player.querySelectorAll('.line')].findIndex((line) => line.hasAttribute('aria-current'));
  const yields = player.querySelector('.listing').textContent.match(/\byield\b(?!\*)/g).length;
  player.seen ??= new Set([-1]);
  player.position ??= -1;
  const last = Number(slider.max);
  while (player.seen.size <= yields && player.position < last) {
    // A long run is stepped at its start and at its end.
    player.position = player.position === mostSteps ? Math.max(mostSteps + 1, last - 20) : player.position + 1;
    Object.assign(slider, { value: player.position }).dispatchEvent(new Event('input', { bubbles: true }));
    await Promise.resolve();
    if (!player.seen.has(lit())) return Boolean(player.seen.add(lit()));
  }
  return false;
}

const hasPlayer = (address) =>
  / data-figure=.*(?<!whole-listing not-content"><div )class="listing"/s.test(
    readFileSync(`dist/site${address}index.html`, 'utf8'),
  );

for (const address of addresses.filter(hasPlayer)) {
  test(`${address} has legible lettering at every label of its players`, async ({ page }) => {
    await page.goto(address);
    await unfoldAll(page);
    await page.addStyleTag({ content: '* { transition: none !important }' });
    let labels = 0;
    for (const figure of await page.locator('[data-figure]:has(.player .listing)').all()) {
      const player = (await wake(figure)).locator('.player').first();
      const id = await figure.getAttribute('id');
      for (; await player.evaluate(toNewLabel, 1000); labels++) {
        for (const theme of ['dark', 'light']) {
          await figure.evaluate((_, name) => document.documentElement.setAttribute('data-theme', name), theme);
          expect.soft(await page.evaluate(faintLettering, `#${id}`), theme).toEqual([]);
        }
      }
    }
    expect(labels).toBeGreaterThan(1);
  });
}
