import { fileURLToPath } from 'node:url';
import preact from '@astrojs/preact';
import type { AstroIntegration } from 'astro';

const entry = (name: string): string =>
  fileURLToPath(new URL(`../../components/kit/share/${name}.tsx`, import.meta.url));

/** Astro's Preact, with each island drawn inside the context through which `useLink` reaches its figure. */
export function islands(): AstroIntegration {
  const { name, hooks } = preact({ devtools: true });
  const entries = { clientEntrypoint: entry('islandClient'), serverEntrypoint: entry('islandServer') };
  return {
    name,
    hooks: {
      ...hooks,
      'astro:config:setup': (options) =>
        hooks['astro:config:setup']?.({
          ...options,
          addRenderer: (renderer) => options.addRenderer({ ...renderer, ...entries }),
        }),
    },
  };
}
