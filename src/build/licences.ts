import { globSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import type { AstroIntegration } from 'astro';
import type { Plugin } from 'vite';
import { bundleKernel } from './bundleKernel.ts';

/** What reaches the reader as styles, fonts, markup or generated scripts, and so is no module of any bundle. */
const unbundled = ['@fontsource*/*', 'katex', 'workbox-{core,precaching,routing,strategies}'];

const katexFonts = `KaTeX's fonts

Copyright (c) 2009-2010 Design Science, Inc. Copyright (c) 2014-2018 Khan Academy.
Each has its own name, such as KaTeX_Main, as a Reserved Font Name. They are licensed
under the SIL Open Font License, Version 1.1, whose text is given with the other fonts.`;

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const texts = globSync(['{LICEN[CS]E,Licen[cs]e,licen[cs]e,NOTICE}*', 'LICENSE/*'], { cwd: folder })
    .map((file) => `${folder}/${file}`)
    .filter((file) => statSync(file).isFile())
    .sort()
    .map((file) => readFileSync(file, 'utf8').trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** Writes licences.txt: the book's own licence, then the notice of each package that is sent to the reader. */
export function licences(): AstroIntegration {
  const modules: string[] = [];
  const collector = (): Plugin => ({
    name: 'licences',
    applyToEnvironment: ({ config }) => config.consumer === 'client',
    renderChunk(_code, { moduleIds }) {
      modules.push(...moduleIds);
    },
  });
  return {
    name: 'licences',
    hooks: {
      'astro:config:setup'({ updateConfig }) {
        updateConfig({ vite: { plugins: [collector()], worker: { plugins: () => [collector()] } } });
      },
      async 'astro:build:done'({ dir }) {
        const bundled = [...modules, ...(await bundleKernel()).modules].flatMap(
          (id) => /^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id.replaceAll('\\', '/'))?.[0] ?? [],
        );
        const folders = new Set([...bundled, ...globSync(unbundled.map((name) => `node_modules/${name}`))]);
        const notices = [...new Set([...folders].map(noticeOf))].sort();
        const own = readFileSync('LICENSE', 'utf8').trim();
        // The mark tells a browser the encoding, which few hosts declare for plain text.
        const text = `\uFEFF${[own, ...notices, katexFonts].join(`\n\n${'='.repeat(79)}\n\n`)}\n`;
        writeFileSync(new URL('licences.txt', dir), text);
      },
    },
  };
}
