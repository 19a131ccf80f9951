import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The tests take half as long in the shell, which opens no window for each. The benchmark needs the whole browser. */
export const shell = 'chromium-headless-shell';

const browsers = ['chromium', 'chromium-browser', 'google-chrome'];

/**
 * The browser that the CHROMIUM setting names, or else the first of these on the PATH.
 * Without either, Playwright uses its own.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findChromium(names = browsers) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return process.env.CHROMIUM || names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

const args = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];

/** @type {import('@playwright/test').LaunchOptions} */
export const launchOptions = { executablePath: findChromium([shell, ...browsers]), args };

/** @type {import('@playwright/test').LaunchOptions} */
export const wholeBrowser = { executablePath: findChromium(), args };
