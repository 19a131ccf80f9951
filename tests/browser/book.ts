import { test as base, expect } from '@playwright/test';
import { builtPages } from '../../scripts/addresses.mjs';
import { excerpt } from './excerpt.ts';

export const addresses = builtPages();

/** Any test fails if its page logs an error, throws, misses a file or asks another host for anything. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const complaints = [];
    page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('response', (response) => response.status() >= 400 && complaints.push(`Missing ${response.url()}`));
    page.on('request', (request) => {
      if (/^https?:/.test(request.url()) && !request.url().startsWith(baseURL)) complaints.push(request.url());
    });
    await use(page);
    expect(complaints).toEqual([]);
  },
});

/** Scrolls to a figure and waits until it is live. A block that is laid out on the way may push it off the screen. */
export async function wake(figure) {
  await expect(async () => {
    await figure.scrollIntoViewIfNeeded();
    await expect(figure.locator('astro-island:not([data-live])')).toHaveCount(0, { timeout: 1000 });
  }).toPass({ timeout: 30_000 });
  return figure;
}

export const figureOn = (page, id) => wake(page.locator(`[data-figure="${id}"]`));

/** Opens a small page with this figure, and any `others` of its chapter that the test goes on to use. */
export async function openFigure(page, address, id, ...others) {
  await excerpt(page, address.split('#')[0], id, ...others);
  await page.goto(address);
  return figureOn(page, id);
}

export const unfoldAll = (page) =>
  page.evaluate(() => {
    for (const fold of document.querySelectorAll('main details')) fold.open = true;
  });

/** Presses a control that saves a file, and gives the download. */
export async function downloadBy(control) {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  return download;
}

export const button = (within, name) => within.getByRole('button', { name, exact: true });

/** What a screen reader would read from a board, row by row. */
export function readBoard(board) {
  return board
    .getByRole('row')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.children].map((cell) => cell.getAttribute('aria-label') ?? cell.textContent)),
    );
}

export async function expectNoSidewaysScroll(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth)).toBeLessThanOrEqual(0);
}

export const paste = (target, text) =>
  target.evaluate((element, data) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', data);
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);

/** Holds back the scripts whose address matches, until it is told to let them through. */
export async function holdScripts(page, pattern) {
  const { promise, resolve } = Promise.withResolvers();
  await page.route(pattern, (route) => promise.then(() => route.continue()));
  return resolve;
}
