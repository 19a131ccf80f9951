// Installs what tests/engines drives: Debian's WebKit and Firefox, and conda-forge's driver and Firefox 115.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { installInto } from './conda.mjs';
import { install, mayInstall } from './debian.mjs';

// Firefox 115 needs the last two.
const packages = ['webkit2gtk-driver', 'xvfb', 'xauth', 'firefox-esr', 'libdbus-glib-1-2', 'libxtst6'];
const prefix = './node_modules/.cache/firefox';

if (spawnSync('dpkg', ['--status', ...packages]).status !== 0) {
  if (!mayInstall) {
    console.error(`These tests need Debian, with micromamba and these packages: ${packages.join(' ')}`);
    process.exit(1);
  }
  install(packages);
}
if (!existsSync(`${prefix}/bin/geckodriver`)) installInto(prefix, ['geckodriver', 'firefox=115']);
