import { type Listed, workOf } from '../../../../src/build/exercisesOf.ts';
import type { Homework } from '../../../../src/features/lectures/course.ts';
import type { Offer } from './offer.ts';

export function offerOf(page: string, { id, sort, title = '', kind = '', size = 0, level = 'project' }: Listed): Offer {
  const named = { title, place: `${page}#${id}` };
  if (sort === 'drill') return { sort, ...named, kind, size };
  return sort === 'program' ? { sort, ...named } : { sort, ...named, level };
}

/** What a ready homework sets. The build fails if the book lacks any of it. */
export function offersOf({ title, places }: Homework): Offer[] {
  return places.map((place) => {
    const [page, id] = place.split('#');
    const listed = workOf(page).find((one) => one.id === id);
    if (!listed) throw new Error(`"${title}": expected an exercise or a problem of the book, but found "${place}".`);
    return offerOf(page, listed);
  });
}
