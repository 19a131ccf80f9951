import { realpathSync } from 'node:fs';
import { basename } from 'node:path';
import type { AstroIntegration } from 'astro';
import { normalizePath, type Plugin, type Rolldown } from 'vite';

/** Takes the scripts at or under these paths. A path that has moved fails the build, and does not just slow the book. */
function group(name: string, ...paths: string[]): Rolldown.CodeSplittingGroup {
  const roots = paths.map((path) => normalizePath(realpathSync(path)));
  return { name, test: (id) => !id.endsWith('.css') && roots.some((root) => `${id}/`.startsWith(`${root}/`)) };
}

/**
 * Left alone, the bundler makes a file of nearly every shared module: a hundred to a chapter, each too short to
 * compress. So modules that are used together travel together. A group also takes whatever its members import that no
 * earlier group has.
 */
const groups: Rolldown.CodeSplittingGroup[] = [
  // Vite's own helper has no path. Every page's first scripts need it, and must not bring a larger group with it.
  { name: 'preload', test: /vite\/preload-helper/ },
  group('preact', 'node_modules/preact'),
  group('kit', 'components/kit/board', 'components/kit/controls', 'components/kit/player', 'src/core/math'),
  // Otherwise it goes with the puzzles, and brings them to every chapter that reads a permutation.
  group('inversions', 'src/subjects/permutation/math/countInversions.ts'),
  group('boards', 'components/features/picture'),
  group(
    'exercises',
    'components/features/exercise/ExerciseView.tsx',
    'components/features/exercise/useProgress.ts',
    'components/features/exercise/StatusBadge.tsx',
  ),
  group(
    'islands',
    'components/kit/share/address.ts',
    'components/kit/share/figureState.ts',
    'components/kit/share/pieces.ts',
    'src/core/storage/figureLink.ts',
  ),
  group('text', 'src/core/notation', 'src/core/words/sayGrid.ts', 'src/core/words/sayCensus.ts'),
  group(
    'puzzles',
    'components/subjects/puzzle/puzzleField.ts',
    'components/subjects/puzzle/Replay.tsx',
    'components/subjects/puzzle/Game.tsx',
    'components/subjects/puzzle/usePlay.ts',
  ),
];

/**
 * A browser learns of a script's imports only when it has come, so each level of them costs a round trip. These islands
 * are whole pages, with several levels, and so each names at once all that it needs.
 */
function flatImports(...paths: string[]): Plugin {
  const islands = paths.map((path) => normalizePath(realpathSync(path)));
  return {
    name: 'flat-imports',
    applyToEnvironment: ({ name }) => name === 'client',
    renderChunk(code, { facadeModuleId, imports }, _, { chunks }) {
      if (!islands.includes(facadeModuleId ?? '')) return null;
      const needed = new Set(imports);
      for (const file of needed) for (const next of chunks[file].imports) needed.add(next);
      // At the end, they leave the order in which the scripts run as it was.
      const deeper = [...needed].slice(imports.length).map((file) => `import './${basename(file)}';`);
      return [code, ...deeper].join('\n');
    },
  };
}

/** How the book's scripts and fonts are divided into files, and when they are fetched. */
export function loading(): AstroIntegration {
  return {
    name: 'loading',
    hooks: {
      'astro:config:setup'({ command, updateConfig }) {
        if (command !== 'build') return;
        updateConfig({
          vite: {
            plugins: [
              flatImports(
                'components/features/lectures/Tour.tsx',
                'components/features/notebook/own/Notebooks.tsx',
                'components/features/play/Games.tsx',
              ),
            ],
            // A small font would be written into the stylesheet, and hold up every page whether it is used or not.
            build: {
              assetsInlineLimit: (file) => (/\.(woff2?|ttf)$/.test(file) ? false : undefined),
              // The kernel is one script, fetched at the first Run.
              chunkSizeWarningLimit: 800,
            },
            environments: { client: { build: { rolldownOptions: { output: { codeSplitting: { groups } } } } } },
          },
        });
      },
    },
  };
}
