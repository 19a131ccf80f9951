import type { Picture } from '../../../src/core/picture/schema.ts';

/** The width in rem that a picture's panel asks for. Boards and diagrams have their own, so small ones stand abreast. */
export function basisOf(picture: Picture): number | undefined {
  const isStill = picture.drawing === 'puzzle' && !picture.moves;
  return isStill || ['grid', 'queens', 'permutation'].includes(picture.drawing) ? undefined : 16;
}
