import { cellOf, type Shape } from '../../../../src/core/math/grid.ts';
import { loopCells } from '../../../../src/subjects/puzzle/math/loop/loop.ts';
import { centreOf, type Point } from '../../../kit/board/geometry.ts';

export const fourByFour: Shape = { rows: 4, columns: 4 };

/** All sixteen cells in the order of the loop, which crosses the blank's corner after place 10. */
export const circuitCells: number[] = loopCells.toSpliced(10, 0, 16);

export const circuit: Point[] = circuitCells.map((cell) => centreOf(cellOf(fourByFour, cell - 1)));
