import type { Locator } from '@playwright/test';

/** Unfolds and scrolls to each of these figures or exercises in turn, and waits until it is live. Cells sleep on. */
export function wake(places: Locator): Promise<void> {
  return places.evaluateAll(async (elements) => {
    for (const element of elements) {
      for (const fold of document.querySelectorAll('details')) fold.open ||= fold.contains(element);
      for (const island of element.querySelectorAll('astro-island:not([client="cell"])')) {
        // A figure that is folded away inside an exercise has a turn of its own.
        if (island.closest('[data-figure], [data-exercise]') !== element) continue;
        const deadline = performance.now() + 30_000;
        while (!island.hasAttribute('data-live')) {
          if (performance.now() > deadline) throw new Error(`${location.pathname}#${element.id} did not wake.`);
          island.parentElement?.scrollIntoView({ block: 'center' });
          await new Promise(requestAnimationFrame);
        }
      }
    }
  });
}
