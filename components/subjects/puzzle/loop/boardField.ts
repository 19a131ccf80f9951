import type { Grid } from '../../../../src/core/math/grid.ts';
import { withBlankHome } from '../../../../src/subjects/puzzle/math/loop/frames.ts';
import { shuffle } from '../../../../src/subjects/puzzle/math/shuffle.ts';
import { boardLine } from '../../../../src/subjects/puzzle/notation/boardLine.ts';
import type { Field } from '../../../kit/controls/field.ts';
import { exactly, puzzleField } from '../puzzleField.ts';

/** A field for any 4×4 board, solvable or not, with a button for each named board and one for a solvable shuffle. */
export function boardField(named: Record<string, Grid>): Field<Grid> {
  const presets = [
    ...Object.entries(named).map(([name, board]) => ({ name, text: () => boardLine(board) })),
    { name: 'Shuffle', text: (board: Grid) => boardLine(withBlankHome(shuffle(board, Math.random))) },
  ];
  return puzzleField({ sizes: exactly(4, 4), presets });
}
