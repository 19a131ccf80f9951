import type { Page } from '@playwright/test';
import { median, type Row } from '../Row.ts';
import { type Timed, timeActions, timeClicks } from './actions.ts';
import { chapters } from './chapters.ts';
import { wake } from './wake.ts';
import { withBook } from './withBook.ts';

type Use = Timed & { place: string };

export const phone = { viewport: { width: 412, height: 823 } };

/** Times every figure of the page that is open, with the processor slowed. */
async function timeFigures(page: Page, slowdown = 4): Promise<Use[]> {
  const figures = page.locator('[data-figure]:has(astro-island)');
  await wake(figures);
  await page.waitForFunction(
    () => !document.querySelector('[data-gradual] .sl-markdown-content > :not([data-reached])'),
  );
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  const uses: Use[] = [];
  for (const figure of await figures.all()) {
    const place = `${new URL(page.url()).pathname}#${await figure.getAttribute('id')}`;
    const held = { page, element: await figure.evaluateHandle((element: Element) => element) };
    for (const timed of await timeActions(held)) uses.push({ place, ...timed });
    // A search that a preset has started would otherwise take a core from the next figure. Chromium lets a busy
    // worker run on for two seconds after it is stopped.
    await held.element.evaluate(async (element) => {
      const stop = element.querySelector<HTMLElement>('.job button');
      stop?.click();
      if (stop) await new Promise((resolve) => setTimeout(resolve, 2500));
    });
    // The heat map appears only from order 17, so no button of the opening state leads to its worst case.
    if (place !== '/magic/program/#any-order') continue;
    for (const order of [50, 2000]) {
      await figure.getByRole('textbox', { name: 'Order' }).fill(String(order));
      const times = await timeClicks(held, '[aria-label="Order: more"]');
      uses.push({ place, action: `heat map from order ${order}`, times });
    }
  }
  return uses;
}

export function steps(): Promise<Row[]> {
  return withBook(async ({ visit }) => {
    const uses: Use[] = [];
    for (const address of chapters()) uses.push(...(await visit(address, timeFigures, phone)));
    const worstBy = (measure: (times: number[]) => number): { figure: number; name: string } =>
      uses
        .map(({ place, action, times }) => ({ figure: measure(times), name: `${place}, ${action}` }))
        .toSorted((a, b) => b.figure - a.figure)[0];
    const [worst, slowest] = [worstBy(median), worstBy((times) => Math.max(...times))];
    const all = uses.flatMap(({ times }) => times);
    const figures = new Set(uses.map(({ place }) => place)).size;
    return [
      {
        work: 'A figure’s step, the median, with the CPU slowed four times',
        figure: median(all),
        unit: 'ms',
        target: { atMost: 50 },
        detail: `${all.length} steps of ${figures} figures; the worst median is ${worst.figure.toFixed(0)} ms, ${worst.name}`,
      },
      {
        work: 'The slowest single step',
        figure: slowest.figure,
        unit: 'ms',
        target: { atMost: 100 },
        detail: `${slowest.name}; ${all.filter((time) => time > 100).length} of ${all.length} took over 100 ms`,
      },
    ];
  });
}
