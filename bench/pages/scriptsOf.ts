import { gzipSync } from 'node:zlib';
import type { Page, Request } from '@playwright/test';
import { wake } from './wake.ts';

export type Script = { name: string; gzipped: number };

/** The most JavaScript that a chapter may load before a cell is used, in bytes after gzip. */
export const scriptBudget = 100_000;

/**
 * Opens a chapter, wakes every figure and exercise, and gives each script that the page or its workers fetched.
 * Each is compressed alone, as a server sends it. Those inside the HTML count as one more.
 */
export async function scriptsOf(page: Page, address: string): Promise<Script[]> {
  const requests = new Map<string, Request>();
  page.on('request', (request) => {
    if (/\.(m?js|wasm)$/.test(new URL(request.url()).pathname)) requests.set(request.url(), request);
  });
  await page.goto(address);
  await wake(page.locator('[data-figure], [data-exercise]'));

  // What has just woken may fetch more, at once or when the page is idle.
  for (let seen = -1; seen < requests.size; ) {
    seen = requests.size;
    await Promise.all(Array.from(requests.values(), async (request) => (await request.response())?.finished()));
    // A browser need never say that it is idle. An exercise waits two seconds for that, and this a little longer.
    await page.evaluate(
      () => new Promise((resolve) => setTimeout(() => requestIdleCallback(resolve, { timeout: 2500 }), 150)),
    );
  }

  const inline = await page.locator('script:not([src], [type="application/json"])').allTextContents();
  const fetched = Array.from(requests.keys(), async (url) => ({
    name: new URL(url).pathname,
    gzipped: gzipSync(await (await page.request.get(url)).body()).length,
  }));
  return [{ name: 'inline', gzipped: gzipSync(inline.join('\n')).length }, ...(await Promise.all(fetched))];
}
