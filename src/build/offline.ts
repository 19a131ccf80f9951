import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { build } from 'vite';
import { generateSW } from 'workbox-build';
import { hashedFile } from '../features/offline/hashedFile.ts';

const helper = 'sw-editions.js';

/** Pagefind's ready-made interfaces, and alphabets that the book does not use and the system's fonts can supply. */
const unused = ['pagefind/*-{ui,highlight}.*', 'pagefind/wasm.unknown.*', '_astro/*-{cyrillic,vietnamese}-*'];

/** Writes the service worker that saves the book in this folder, and says how much that is. */
export async function writeServiceWorker(site: string): Promise<{ count: number; size: number }> {
  const lib = {
    entry: 'src/features/offline/editions.ts',
    name: 'editions',
    formats: ['iife' as const],
    fileName: () => helper,
  };
  await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    build: { outDir: site, emptyOutDir: false, lib },
  });
  const { count, size, warnings } = await generateSW({
    swDest: join(site, 'sw.js'),
    globDirectory: site,
    globPatterns: ['**/*'],
    globIgnores: ['sw.js', helper, '**/*.{gz,ttf,woff,xml}', ...unused],
    dontCacheBustURLsMatching: hashedFile,
    // Pagefind adds the time to one address.
    ignoreURLParametersMatching: [/^ts$/],
    cacheId: 'permutarium',
    importScripts: [helper],
    inlineWorkboxRuntime: true,
    skipWaiting: true,
    clientsClaim: true,
    mode: 'production',
    sourcemap: false,
  });
  // Such as a file left out for its size, which would be missing offline.
  if (warnings.length > 0) throw new Error(warnings.join('\n'));
  return { count, size };
}

/** This must follow whatever else writes files for the reader. */
export function offline(): AstroIntegration {
  return {
    name: 'offline',
    hooks: {
      async 'astro:build:done'({ dir, logger }) {
        const { count, size } = await writeServiceWorker(fileURLToPath(dir));
        logger.info(`${count} files are saved for offline use: ${(size / 1e6).toFixed(1)} MB before compression.`);
      },
    },
  };
}
