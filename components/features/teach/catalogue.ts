import { exercisesOf } from '../../../src/build/exercisesOf.ts';
import { kindNames } from '../../../src/build/kindNames.ts';
import { loadKind } from '../../../src/features/subjects.ts';
import { contents } from '../frame/contents.ts';
import type { Offer } from './offer.ts';

/** Every kind of exercise, in the order in which the book first uses them and at the size that it uses. */
export async function catalogue(): Promise<Offer[]> {
  const uses = new Map<string, { chapter: string; size: number }>();
  for (const { id, number, title } of await contents()) {
    for (const { kind, size = 0 } of exercisesOf(id)) {
      if (kind && !uses.has(kind)) uses.set(kind, { chapter: `${number}. ${title}`, size });
    }
  }
  return Promise.all(
    [...new Set([...uses.keys(), ...kindNames()])].map(async (name) => {
      const { title, version, sizes, sizeName, chapterVersion, copyable } = await loadKind(name);
      const { chapter = 'Others', size = 0 } = uses.get(name) ?? {};
      return {
        name,
        title,
        version,
        sizes,
        sizeName,
        chapterVersion,
        copyable,
        chapter,
        size: sizes.includes(size) ? size : sizes[0],
      };
    }),
  );
}
