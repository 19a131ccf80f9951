import type { Part } from '../../../core/exercise/part.ts';
import { squarePart } from '../../../core/exercise/parts/square.ts';
import type { Draft, Widget } from '../../../core/exercise/question.ts';
import type { Grid } from '../../../core/math/grid.ts';
import { writeGrid } from '../../../core/notation/writeGrid.ts';
import { gridPicture } from '../../../core/picture/picture.ts';
import { saySquareFormat } from '../words/exercises.ts';

export const squareParts = (order: number): [Part<Grid>] => [squarePart(order, saySquareFormat())];

export function squareWidget(grid: Grid, blocks?: number): Widget {
  return { sort: 'square', picture: { ...gridPicture(grid), blocks }, how: 'Fill the cells, or type here.' };
}

export const squareDraft = (_: unknown, square: Grid): Draft => ({ picture: gridPicture(square) });

export const writeSquare = (square: Grid): string => writeGrid(square, '.');
