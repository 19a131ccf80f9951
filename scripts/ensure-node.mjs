// Astro needs a newer Node than many machines have. npm puts node_modules/.bin first on the PATH of
// every script, so a link there makes all of them use a private copy.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { installInto } from './conda.mjs';

const needed = '22.23.4';
const prefix = resolve('node_modules/.cache/node');
const link = 'node_modules/.bin/node';

if (process.versions.node.localeCompare(needed, 'en', { numeric: true }) < 0) {
  if (!existsSync(`${prefix}/bin/node`)) {
    if (process.platform === 'win32' || spawnSync('micromamba', ['--version']).error) {
      console.error(
        `Building the book needs Node ${needed} or later, and this is ${process.versions.node}.\n` +
          'Install Node 24 from https://nodejs.org. On Linux or macOS you may install micromamba instead,\n' +
          'and this step will fetch a private copy of Node.',
      );
      process.exit(1);
    }
    console.error(`Node ${process.versions.node} is too old to build the book. Fetching Node 24 into node_modules.`);
    installInto(prefix, ['nodejs=24']);
  }
  mkdirSync('node_modules/.bin', { recursive: true });
  rmSync(link, { force: true });
  symlinkSync('../.cache/node/bin/node', link);
}
