import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { type Format, type Opened, seal, unseal } from './format.ts';

/** In bytes. A larger file is some other kind of thing, and is not read. */
const largestFile = 100 * 2 ** 20;

/** A file that is read only when wanted. A browser's `File` is one. */
export type Source = { name: string; size: number; arrayBuffer(): Promise<ArrayBuffer> };

/** Short lines of ASCII, which mean the same in whatever encoding a mail program saves them. */
export function writeFile<Data>(format: Format<Data>, data: Data): string {
  const text = JSON.stringify(JSON.parse(seal(format, data)), undefined, 2);
  return `${text.replace(/[\u007f-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)}\n`;
}

export async function textOf(source: Source): Promise<string> {
  return legacyHookDecode(new Uint8Array(await source.arrayBuffer()));
}

/** Opens a file's text, also where it went in the body of a mail: amid a greeting, quoted, or indented with no-break spaces. */
export function openText<Data>(format: Format<Data>, text: string): Opened<Data> {
  const whole = unseal(format, text);
  if (whole.ok || !text.includes('"permutarium/')) return whole;
  const inner = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1).replace(/^[> \u00a0]+/gm, '');
  return inner === '' ? whole : unseal(format, inner);
}

export async function openFile<Data>(format: Format<Data>, source: Source): Promise<Opened<Data>> {
  return source.size > largestFile ? { ok: false, problem: 'foreign' } : openText(format, await textOf(source));
}

/** A name that every file system takes. */
export function fileName(parts: string[], ending: string): string {
  const words = parts.flatMap((part) => part.slice(0, 40).match(/[\p{L}\p{M}\p{N}]+/gu) ?? []);
  return `${words.join('-') || 'untitled'}.${ending}`;
}
