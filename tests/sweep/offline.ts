import { expect } from '@playwright/test';
import sirv from 'sirv';
import { listen } from '../browser/listen.ts';

/**
 * Serves a folder until it is stopped or made `silent`. `asked` gathers the paths that it was asked for.
 * `hold` waits for the next request for a path, and gives the function that answers it.
 */
export async function host(folder) {
  const asked = [];
  const held = new Map();
  const files = sirv(folder, { dev: true, etag: true });
  const { origin, stop } = await listen((request, response) => {
    asked.push(request.url);
    const answer = () => files(request, response);
    const holder = held.get(request.url);
    if (held.delete(request.url)) holder(answer);
    else if (!hosting.silent) answer();
  });
  const hold = (path) => new Promise((resolve) => held.set(path, resolve));
  const hosting = { origin, asked, silent: false, hold, stop };
  return hosting;
}

export const savedOffline = (page) =>
  expect(page.getByText('The whole book is saved for use offline.')).toBeVisible({ timeout: 40_000 });

export async function search(page, word, chapter) {
  await page.getByRole('button', { name: 'Search' }).first().click();
  await page.getByRole('dialog').getByRole('textbox').fill(word);
  await expect(page.getByRole('dialog').getByRole('link', { name: chapter }).first()).toBeVisible();
  await page.keyboard.press('Escape');
}
