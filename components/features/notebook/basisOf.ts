import type { Picture } from '../../../src/core/picture/picture.ts';

export const hasMoves = (picture: Picture): boolean => 'moves' in picture && picture.moves !== '';

/** The width in rem that a picture's panel asks for. Boards and diagrams have their own, so small ones stand abreast. */
export function basisOf(picture: Picture): number | undefined {
  return ['grid', 'puzzle', 'queens', 'permutation'].includes(picture.drawing) && !hasMoves(picture) ? undefined : 16;
}
