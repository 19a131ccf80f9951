import { textIn } from '../../../src/features/notebook/ipynb/notebook.ts';

export type Bundle = Record<string, unknown>;

/** A bundle's picture as an address that holds it, if it has one. */
export function imageIn(bundle: Bundle = {}): string | undefined {
  const type = ['image/png', 'image/jpeg', 'image/gif', 'image/webp', 'image/svg+xml'].find(
    (candidate) => candidate in bundle,
  );
  if (!type) return undefined;
  const text = textIn(bundle, type);
  // An output holds SVG as text, and an attachment in base 64.
  return text.includes('<')
    ? `data:${type},${encodeURIComponent(text.toWellFormed())}`
    : `data:${type};base64,${text.replace(/\s/g, '')}`;
}
