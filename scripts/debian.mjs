import { existsSync } from 'node:fs';
import { run } from './run.mjs';

export const mayInstall = process.getuid?.() === 0 && existsSync('/etc/debian_version');

/**
 * Installs Debian's packages.
 * @param {string[]} packages
 * @returns {void}
 */
export function install(packages) {
  process.env.DEBIAN_FRONTEND = 'noninteractive';
  run('apt-get', ['update', '-qq']);
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages]);
}
