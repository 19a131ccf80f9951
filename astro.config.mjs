import { satteri } from '@astrojs/markdown-satteri';
import starlight from '@astrojs/starlight';
import { defineConfig } from 'astro/config';
import { browsers } from './src/build/browsers.ts';
import { catalogueValues } from './src/build/catalogueValues.ts';
import { cells } from './src/build/cells.ts';
import { codeExercises } from './src/build/codeExercises.ts';
import { compressed } from './src/build/compressed.ts';
import { fences } from './src/build/fences.ts';
import { islands } from './src/build/islands.ts';
import { jupyter } from './src/build/jupyter.ts';
import { licences } from './src/build/licences.ts';
import { links } from './src/build/links.ts';
import { listings } from './src/build/listings.ts';
import { loading } from './src/build/loading.ts';
import { mathematics } from './src/build/mathematics.ts';
import { meanings } from './src/build/meanings.ts';
import { notebooks } from './src/build/notebooks.ts';
import { numbering } from './src/build/numbering.ts';
import { offline } from './src/build/offline.ts';
import { passages } from './src/build/passages.ts';
import { previews } from './src/build/previews.ts';
import { scormParts } from './src/build/scormParts.ts';
import { termLinks } from './src/build/termLinks.ts';

const site = process.env.SITE_URL || undefined;

export default defineConfig({
  outDir: 'dist/site',
  trailingSlash: 'always',
  site,
  base: process.env.BASE_PATH || '/',
  devToolbar: { enabled: false },
  markdown: {
    processor: satteri({
      features: { math: true },
      mdastPlugins: [cells, codeExercises, fences, numbering, termLinks, meanings, links, mathematics],
    }),
  },
  vite: { plugins: [listings(), browsers()], worker: { format: 'es' } },
  integrations: [
    starlight({
      title: 'Permutarium',
      description: 'An interactive textbook on permutations, the fifteen puzzle, magic squares and queens.',
      logo: { src: './public/favicon.svg' },
      markdown: { processedDirs: ['./content'] },
      tableOfContents: false,
      sidebar: [],
      pagefind: false,
      // src/pages/404.astro takes its place.
      disable404Route: true,
      expressiveCode: false,
      customCss: ['./components/kit/styles/index.css'],
      components: {
        Footer: './components/features/frame/Footer.astro',
        Head: './components/features/frame/Head.astro',
        Header: './components/features/frame/Header.astro',
        Hero: './components/features/home/Cover.astro',
        PageTitle: './components/features/frame/PageTitle.astro',
        Pagination: './components/features/frame/Pagination.astro',
        Search: './components/features/search/Search.astro',
        Sidebar: './components/features/frame/Sidebar.astro',
      },
    }),
    islands(),
    notebooks(),
    loading(),
    // A sitemap needs the site's address. Starlight adds its own unless an integration has this name.
    !site && { name: '@astrojs/sitemap', hooks: {} },
    licences(),
    previews(),
    passages(),
    catalogueValues(),
    scormParts(),
    jupyter(),
    offline(),
    compressed(),
  ],
});
