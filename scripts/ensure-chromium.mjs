import { findChromium } from './chromium.mjs';
import { install, mayInstall } from './debian.mjs';
import { run } from './run.mjs';

if (!findChromium()) {
  if (mayInstall) install(['chromium']);
  else run('npx', ['playwright', 'install', 'chromium']);
}
