import { spawn } from 'node:child_process';
import { type Browser, type BrowserContextOptions, chromium, type Page } from '@playwright/test';
import { wholeBrowser } from '../../scripts/chromium.mjs';

export type Book = {
  origin: string;
  browser: Browser;
  /** Opens an address with nothing cached or stored, and closes it after use. */
  visit: <Result>(address: string, use: (page: Page) => Promise<Result>, options?: Visit) => Promise<Result>;
};

type Visit = BrowserContextOptions & { prepare?: (page: Page) => Promise<unknown> };

/** Serves the built book with its own command, on a free port, for as long as `use` takes. */
export async function withServer<Result>(use: (origin: string) => Promise<Result>): Promise<Result> {
  const command = ['dist/lib/cli/main.js', 'serve', '--host', '127.0.0.1', '--port', '0'];
  const server = spawn(process.execPath, command, { stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const origin = await new Promise<string>((resolve, reject) => {
      server.stdout.on('data', (text) => {
        const address = /http:\/\/[\d.:]+/.exec(String(text));
        if (address) resolve(address[0]);
      });
      server.on('exit', () => reject(new Error('The book could not be served. Run `npm run build` first.')));
    });
    return await use(origin);
  } finally {
    server.kill();
  }
}

/** A server and a browser, for as long as `use` takes. */
export function withBook<Result>(use: (book: Book) => Promise<Result>): Promise<Result> {
  return withServer(async (origin) => {
    const browser = await chromium.launch(wholeBrowser);
    const visit: Book['visit'] = async (address, usePage, { prepare, ...options } = {}) => {
      // A service worker would fetch the whole book while the page is being timed.
      const context = await browser.newContext({ baseURL: origin, serviceWorkers: 'block', ...options });
      try {
        const page = await context.newPage();
        await prepare?.(page);
        await page.goto(address);
        return await usePage(page);
      } finally {
        await context.close();
      }
    };
    try {
      return await use({ origin, browser, visit });
    } finally {
      await browser.close();
    }
  });
}
