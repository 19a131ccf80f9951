import { workOf } from '../../../../src/build/exercisesOf.ts';
import { loadKind } from '../../../../src/features/subjects.ts';
import { contents, headingsOf } from '../../frame/contents.ts';
import type { Offer, Shelfful } from './offer.ts';
import { offerOf } from './offersOf.ts';

async function offersIn(page: string): Promise<Offer[]> {
  const [headings, work] = [await headingsOf(page), workOf(page)];
  const offers = work
    .filter(({ kind }, index) => !kind || work.findIndex((other) => other.kind === kind) === index)
    .map(async (listed) => ({
      ...offerOf(page, listed),
      ...(listed.kind && { title: (await loadKind(listed.kind)).title }),
      ...(listed.sort !== 'written' && { section: headings[listed.section] }),
    }));
  return Promise.all(offers);
}

/** All that the book can set, by chapter. A kind is offered by each chapter that uses it, at the size used there. */
export async function catalogue(): Promise<Shelfful[]> {
  return Promise.all(
    (await contents()).map(async ({ id, number, title, part }) => ({
      id,
      title: `${number}. ${title}`,
      part: part.title,
      offers: await offersIn(id),
    })),
  );
}
