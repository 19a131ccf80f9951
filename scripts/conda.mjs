import { run } from './run.mjs';

/**
 * Installs conda-forge's packages in a folder of their own.
 * @param {string} prefix
 * @param {string[]} packages
 * @returns {void}
 */
export function installInto(prefix, packages) {
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  run('micromamba', ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, ...packages]);
}
