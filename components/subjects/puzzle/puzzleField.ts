import type { Grid, Shape } from '../../../src/core/math/grid.ts';
import { writeGrid } from '../../../src/core/notation/writeGrid.ts';
import { sayShape } from '../../../src/core/words/sayPlaces.ts';
import { checkPuzzle } from '../../../src/subjects/puzzle/math/checkPuzzle.ts';
import { longestSide } from '../../../src/subjects/puzzle/math/longestSide.ts';
import { shuffle } from '../../../src/subjects/puzzle/math/shuffle.ts';
import { readPuzzle } from '../../../src/subjects/puzzle/notation/readPuzzle.ts';
import { sayPuzzleNote, sayPuzzleProblem } from '../../../src/subjects/puzzle/words/check.ts';
import { sayRefused } from '../../../src/subjects/puzzle/words/solver.ts';
import type { Field } from '../../kit/controls/field.ts';

const sayHowToWrite = (sizes: string): string => `${sizes}, row by row, with _ for the blank`;

const sayWrongShape = (shape: Shape, sizes: string): string =>
  `This board is ${sayShape(shape)}, and the figure takes ${sizes}.`;

/** The shapes that a figure takes, and their name in a sentence. */
export type Sizes = { name: string; takes: (shape: Shape) => boolean };

export const upTo = (side: number): Sizes => ({
  name: `2×2 to ${sayShape({ rows: side, columns: side })}`,
  takes: ({ rows, columns }) => Math.max(rows, columns) <= side,
});

export const exactly = (rows: number, columns: number): Sizes => ({
  name: sayShape({ rows, columns }),
  takes: (shape) => shape.rows === rows && shape.columns === columns,
});

/** A board as the text of a field. */
export const boardText = (board: Grid): string => writeGrid(board, '_');

type Preset = NonNullable<Field<Grid>['presets']>[number];

export const shufflePreset: Preset = { name: 'Shuffle', text: (board) => boardText(shuffle(board, Math.random)) };

export const namedPresets = (boards: Record<string, string> = {}): Preset[] =>
  Object.entries(boards).map(([name, text]) => ({ name, text: () => text }));

type Options = {
  label?: string;
  sizes?: Sizes;
  /** Whether to refuse a board that cannot be solved. */
  solvable?: boolean;
  presets?: Preset[];
  /** A further reason to refuse a board. */
  objection?: (board: Grid) => string | undefined;
};

/** A field for a board that holds each tile once, and one blank. */
export function puzzleField(options: Options = {}): Field<Grid> {
  const { label = 'Board', sizes = upTo(longestSide), solvable, presets = [shufflePreset], objection } = options;
  return {
    label,
    hint: sayHowToWrite(sizes.name),
    presets,
    read(text) {
      const read = readPuzzle(text);
      if (!read.ok) return { ok: false, message: sayPuzzleProblem(read.problem) };
      if (!sizes.takes(read.value)) return { ok: false, message: sayWrongShape(read.value, sizes.name) };
      const board = { ...read.value, cells: Array.from(read.value.cells) };
      const check = checkPuzzle(board);
      if (!check.ok && (solvable || !check.parity)) return { ok: false, message: sayRefused(check, board) };
      const message = objection?.(board);
      return message ? { ok: false, message } : { ok: true, value: board, said: read.notes.map(sayPuzzleNote) };
    },
  };
}
