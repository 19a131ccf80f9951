import { findChromium, shell } from './chromium.mjs';
import { install, mayInstall } from './debian.mjs';
import { run } from './run.mjs';

if (mayInstall && !(findChromium() && findChromium([shell]))) install(['chromium', shell]);
else if (!findChromium()) run('npx', ['playwright', 'install', 'chromium']);
