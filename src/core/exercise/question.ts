import type { Placement } from '../../subjects/queens/math/placement.ts';
import type { Cell, Grid } from '../math/grid.ts';

/** Something to draw. Pictures and questions are plain JSON, so use arrays and not typed arrays. */
export type Picture = {
  caption?: string;
  /** Puts a button with this name under the picture. */
  key?: string;
  /** Cells that the student has picked. */
  chosen?: Cell[];
} & (
  | { sort: 'grid' /** An empty cell holds 0. */; grid: Grid; blocks?: number; sums?: boolean }
  /** `erased` tiles show no number. With `blankAs`, the sums of the lines are shown, and the blank counts as that. */
  | { sort: 'puzzle'; grid: Grid; loop?: boolean; erased?: number[]; blankAs?: number }
  | { sort: 'queens'; placement: Placement }
  /** In two-line notation, where the entry in place k is the cell in row 2, column k; or as wires. */
  | { sort: 'permutation'; oneLine: number[]; wires?: boolean }
);

/** Every widget has a text box. All but `text` also have a board, whose `picture` is that of an empty answer. */
export type Widget = {
  /** Says how to type the answer. */
  format: string;
  lines?: number;
  /** The names of buttons, such as "It cannot be done" or "A". */
  keys?: string[];
} & (
  | { sort: 'text' }
  /** A box for each cell. The numbers of the grid are given, and cannot be changed. */
  | { sort: 'square'; picture: Extract<Picture, { sort: 'grid' }> }
  /** The student picks cells of the picture, slides the tiles of a puzzle, or watches what the buttons do. */
  | { sort: 'pick' | 'slide' | 'watch'; picture: Picture }
);

/** Mathematics is plain Unicode. */
export type Question = { text: string; conventions: string; pictures: Picture[]; widget: Widget };

/** A picked cell, a blank's moves as letters with the cell where they start, or the name of a button. */
export type Gesture = { cell: Cell } | { moves: string; from?: Cell } | { key: string };

/** How an answer looks on the widget. */
export type Draft = { picture?: Picture; pressed?: string[] };
