import { build, type Rolldown } from 'vite';
import { oldestBrowsers } from './browsers.ts';

/** `files` are those of its `modules` that are the book's own. */
export type Bundle = { code: string; modules: string[]; files: string[] };

let latest: Promise<Bundle> | undefined;

async function bundle(): Promise<Bundle> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    build: {
      write: false,
      target: oldestBrowsers,
      lib: { entry: 'src/features/notebook/kernel/serve.ts', name: 'kernel', formats: ['iife'] },
    },
  })) as Rolldown.RolldownOutput[];
  const [{ code, moduleIds }] = output;
  return {
    code,
    modules: moduleIds,
    files: moduleIds.filter((id) => id.endsWith('.ts') && !id.includes('node_modules')),
  };
}

/** The kernel, with the compiler and the library, as one script. The build and the browser run the same text. */
export function bundleKernel(): Promise<Bundle> {
  latest ??= bundle();
  return latest;
}

export function forgetKernel(): void {
  latest = undefined;
}
