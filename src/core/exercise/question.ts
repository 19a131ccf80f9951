import type { Cell } from '../math/grid.ts';
import type { Picture, PictureOf } from '../picture/picture.ts';
import type { Named } from '../words/named.ts';

/** Every widget has a text box. All but `text` also have a board, whose `picture` is that of an empty answer. */
export type Widget = {
  /** Says how to type the answer. */
  format: string;
  lines?: number;
  /** Buttons, such as "It cannot be done" or "A". */
  keys?: Named[];
  /** Takes the place of the board's caption on paper, where nothing is played. */
  paperCaption?: string;
} & (
  | { sort: 'text' }
  /** A box for each cell. The numbers of the grid are given, and cannot be changed. */
  | { sort: 'square'; picture: PictureOf<'grid' | 'square'> }
  /** The student picks cells of the picture, slides the tiles of a puzzle, or watches what the buttons do. */
  | { sort: 'pick' | 'slide' | 'watch'; picture: Picture }
);

/** Mathematics is plain Unicode. */
export type Question = { text: string; conventions: string; pictures: Picture[]; widget: Widget };

/** A picked cell, a blank's moves as letters with the cell where they start, or the id of a button. */
export type Gesture = { cell: Cell } | { moves: string; from?: Cell } | { key: string };

/** How an answer looks on the widget. */
export type Draft = { picture?: Picture; pressed?: string[] };
