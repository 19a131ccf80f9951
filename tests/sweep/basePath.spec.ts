import { execFileSync } from 'node:child_process';
import sirv from 'sirv';
import { test as bookTest } from '../browser/book.ts';
import { wholeRound } from '../browser/homework.ts';
import { listen } from '../browser/listen.ts';

const base = '/course/';
const folder = 'node_modules/.cache/permutarium/course';

/** The book, built afresh under a base path and served with nothing outside it. */
const test = bookTest.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  baseURL: async ({}, use) => {
    execFileSync('npx', ['astro', 'build', '--outDir', folder + base], { env: { ...process.env, BASE_PATH: base } });
    const { origin, stop } = await listen(sirv(folder));
    await use(origin + base);
    stop();
  },
});

test('homework makes its whole round under a base path', ({ page, baseURL }, testInfo) =>
  wholeRound(page, baseURL, testInfo));
