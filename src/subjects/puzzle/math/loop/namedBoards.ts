import type { Grid } from '../../../../core/math/grid.ts';
import { range } from '../../../../core/math/range.ts';
import { goal } from '../goal.ts';
import { exchanged } from '../slide.ts';
import { boardFromLoop } from './loop.ts';

export const solved: Grid = goal({ rows: 4, columns: 4 });

/** The solved board with 14 and 15 exchanged. */
export const loyd: Grid = exchanged(solved, 13, 14);

/** The board whose permutation is the identity: each tile bears the number of its place. */
export const inLoopOrder: Grid = boardFromLoop(range(1, 15));

/** The same with tile 10 brought to the front, ahead of nine smaller ones. */
export const tenFirst: Grid = boardFromLoop([10, ...range(1, 9), ...range(11, 15)]);
