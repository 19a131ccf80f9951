import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import type { Plugin, Rolldown } from 'vite';

const searchInterface = '@pagefind/default-ui';

/** Starlight fetches its search interface on every page. It is handed a stand-in, which fetches it when it is used. */
function searchOnUse(): Plugin {
  let starlight: string | undefined;
  return {
    name: 'search-on-use',
    enforce: 'pre',
    resolveId(id, importer) {
      // The package is Starlight's dependency, and so is looked for from there.
      if (id === 'virtual:search-interface') return this.resolve(searchInterface, starlight, { skipSelf: true });
      if (id !== searchInterface) return undefined;
      starlight = importer;
      return fileURLToPath(new URL('../../components/features/frame/searchOnUse.ts', import.meta.url));
    },
  };
}

const named = (...files: string[]): RegExp => new RegExp(`[\\\\/](${files.join('|')})\\.tsx?$`);

/**
 * Left alone, the bundler makes a file of nearly every shared module: a hundred to a chapter, each too short to
 * compress. So modules that are used together travel together. A group takes those named, and whatever they import
 * that no earlier group has. So a small module that other chapters need too must be named in an earlier group, or they
 * fetch the whole of a later one for its sake.
 */
const groups: Rolldown.CodeSplittingGroup[] = [
  // Every page's first scripts need this, and must not have to wait for a larger group.
  { name: 'preload', test: /preload-helper/ },
  { name: 'preact', test: /node_modules[\\/]preact[\\/]/ },
  {
    name: 'figures',
    test: named(
      'Player',
      'WithEntry',
      'numberField',
      'Readouts',
      'Panel',
      'Board',
      'Arrow',
      'Trouble',
      'sum',
      'bits',
      'findings',
    ),
  },
  { name: 'exercises', test: named('ExerciseView', 'useProgress', 'StatusBadge') },
  { name: 'text', test: named('plainText', 'linesOf', 'reading', 'findBody', 'sayText', 'sayPlaces') },
  { name: 'grids', test: named('readGrid', 'sayGrid') },
  { name: 'rows', test: named('census', 'sayCensus', 'countInversions') },
  { name: 'puzzles', test: named('puzzleField', 'Replay', 'usePlay') },
];

/** How the book's scripts and fonts are divided into files, and when they are fetched. */
export function loading(): AstroIntegration {
  return {
    name: 'loading',
    hooks: {
      'astro:config:setup'({ command, updateConfig }) {
        if (command !== 'build') return;
        updateConfig({
          vite: {
            plugins: [searchOnUse()],
            // A small font would be written into the stylesheet, and hold up every page whether it is used or not.
            build: { assetsInlineLimit: (file) => (/\.(woff2?|ttf)$/.test(file) ? false : undefined) },
            environments: { client: { build: { rolldownOptions: { output: { codeSplitting: { groups } } } } } },
          },
        });
      },
    },
  };
}
