import type { Opened } from '../../../src/core/storage/format.ts';
import { pack, unpack } from '../../../src/core/storage/link.ts';
import { instanceFormat } from '../../../src/features/exercises/progress.ts';
import type { Spec } from '../../../src/features/exercises/spec.ts';
import { copyText } from '../../kit/share/copyText.ts';

export function linkTo(id: string, spec: Spec): string {
  return new URL(`?s=${pack(instanceFormat, spec)}#${id}`, location.href).href;
}

export async function copyLinkTo(id: string, spec: Spec): Promise<{ href: string; copied: boolean }> {
  const href = linkTo(id, spec);
  return { href, copied: await copyText(href) };
}

export function openLink(packed: string): Opened<Spec> {
  return unpack(instanceFormat, packed);
}
