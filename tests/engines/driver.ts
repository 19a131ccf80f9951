import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { globSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect } from '@playwright/test';
import { listen } from '../browser/listen.ts';

const conda = resolve('node_modules/.cache/firefox/bin');

/** Firefox would otherwise look for the network, and for updates. */
const prefs = {
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
};

const firefox = (binary) => ({
  command: (port) => [`${conda}/geckodriver`, '--host', '127.0.0.1', '--port', port, '--websocket-port', '0'],
  capabilities: () => ({ browserName: 'firefox', 'moz:firefoxOptions': { binary, args: ['-headless'], prefs } }),
});

/** Playwright drives only its own builds of these browsers, so they are driven by WebDriver. */
export const engines = {
  WebKit: {
    command: (port) => [
      'xvfb-run',
      '-a',
      '-s',
      '-screen 0 1400x1100x24',
      'WebKitWebDriver',
      '--host=127.0.0.1',
      `--port=${port}`,
    ],
    capabilities: () => ({
      browserName: 'MiniBrowser',
      'webkitgtk:browserOptions': {
        binary: globSync('/usr/lib/*/webkit2gtk-4.*/MiniBrowser')[0],
        args: ['--automation'],
      },
    }),
  },
  Firefox: firefox('/usr/bin/firefox-esr'),
  'Firefox 115': firefox(`${conda}/FirefoxApp/firefox`),
};

/** Starts a browser with a home of its own. `send` takes a WebDriver command's path within the session. */
export async function startBrowser({ command, capabilities }) {
  const { port, origin, stop } = await listen(() => {});
  stop();
  const home = mkdtempSync(join(tmpdir(), 'permutarium-'));
  const [program, ...args] = command(String(port));
  const driver = spawn(program, args, { detached: true, stdio: 'ignore', env: { ...process.env, HOME: home } });
  const ended = once(driver, 'exit');
  async function end() {
    process.kill(-driver.pid);
    await ended;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  async function request(path, body, method = body ? 'POST' : 'GET') {
    const headers = { 'Content-Type': 'application/json' };
    const response = await fetch(origin + path, { method, headers, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  try {
    await expect(() => request('/status')).toPass({ timeout: 30_000 });
    const { sessionId } = await request('/session', { capabilities: { alwaysMatch: capabilities() } });
    return {
      send: (path, body) => request(`/session/${sessionId}${path}`, body),
      close: () => request(`/session/${sessionId}`, undefined, 'DELETE').finally(end),
    };
  } catch (error) {
    await end();
    throw error;
  }
}
