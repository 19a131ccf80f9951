import { type Grid, toRows } from '../../../core/math/grid.ts';
import type { PictureOf } from '../../../core/picture/picture.ts';

export function puzzlePicture(board: Grid): PictureOf<'puzzle'> {
  return { drawing: 'puzzle', rows: toRows(board), moves: '' };
}
