import type { Plugin } from 'vite';

/** The oldest browsers that the book is built for. Firefox 115 is the first with module workers and `toSorted`. */
export const oldestBrowsers = ['safari16.4', 'ios16.4', 'chrome111', 'firefox115'];

/**
 * Rewrites newer syntax in scripts and styles, such as `light-dark()` and nesting. It adds no missing function or
 * selector: docs/teaching-and-hosting.md lists those to avoid.
 */
export function browsers(): Plugin {
  const build = { target: oldestBrowsers, cssTarget: oldestBrowsers };
  // Astro sets the client's target itself, after reading its own settings.
  return { name: 'browsers', config: () => ({ build }), configEnvironment: () => ({ build }) };
}
