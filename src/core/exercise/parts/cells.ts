import { at, type Cell, cellOf, type Grid, isOnBoard, type Shape } from '../../math/grid.ts';
import { hasRepeats } from '../../math/hasRepeats.ts';
import { counted, listed, numeral } from '../../words/phrases.ts';
import type { Read } from '../marking.ts';
import { type Part, refused, taken } from '../part.ts';
import type { Field } from '../question.ts';
import { sayReadAs, sayStray } from '../words.ts';

const between = /^(?:[\s,;→↔&]|\band\b|\bthen\b)*$/i;

/** Each way to write a pair. One list keeps to one way, so that a total or a line number is never taken for a pair. */
const pairStyles = [
  /[([] ?(\d+)(?: ?[,;] ?| )(\d+) ?[)\]]/g,
  /\br(?:ow)? ?(\d+)(?:[ ,:]*c(?:ol(?:umn)?)? ?|: ?)(\d+)/gi,
  /(\d+)-(\d+)/g,
  /(?<=^|[\n;] ?)(\d+)(?: ?, ?|[ \t])(\d+)(?=$| ?[\n;])/g,
  /(?<![\d,])(\d+),(\d+)(?!,?\d)/g,
  /\b(\d)(\d)\b/g,
];

/** The pairs of numbers that make up the whole text, if it is nothing else. */
export function pairsIn(text: string): Cell[] | undefined {
  const list = text.replace(/^[[({] ?(?=[[(])(.*)(?<=[\])]) ?[\])}]$/s, '$1');
  const style = pairStyles.find((pair) => list.search(pair) >= 0 && between.test(list.replace(pair, ' ')));
  return style && Array.from(list.matchAll(style), ([, row, column]) => ({ row: Number(row), column: Number(column) }));
}

export const sayPair = ({ row, column }: Cell): string => `(${row},\u00a0${column})`;

export function onBoard(shape: Shape, cells: Cell[]): Read<Cell[]> {
  const off = cells.find((cell) => !isOnBoard(shape, cell));
  return off ? refused(`There is no ${sayPair(off)}: the numbers run from 1 to ${shape.rows}.`) : taken(cells);
}

/** A list of cells, each as its row and column. `noun` is what the question calls one. */
export function cellsPart(field: Field, shape: Shape, noun: string): Part<Cell[]> {
  return {
    field,
    empty: [],
    read(text) {
      const cells = pairsIn(text);
      return cells ? onBoard(shape, cells) : refused(sayStray(text, `Write only ${noun}s, such as (1, 3) (2, 3).`));
    },
    say: (cells) => sayReadAs(`${counted(cells.length, noun)}: ${cells.map(sayPair).join(' ')}`),
  };
}

const entry = /\d+|_+|\b(?:the )?blank\b/gi;

function readEntries(text: string, grid: Grid): Read<Cell[]> {
  const places = /^[^\d]*\d+ ?,|^r/i.test(text) ? pairsIn(text) : undefined;
  // One pair in brackets is more likely two entries than half an answer.
  if (places && places.length > 1 && /^\D/.test(text)) return onBoard(grid, places);
  const list = text.replace(/^(?:swap|exchange) /i, '').replace(/^[[({](.*)[\])}]$/, '$1');
  const named = (list.match(entry) ?? []).map((word) => Number(word) || 0);
  if (named.length === 0 || !between.test(list.replace(entry, ' ').replace(/\bwith\b/i, ''))) {
    return refused(sayStray(text, 'Write only the numbers that the cells hold.'));
  }
  const held = Array.from(grid.cells);
  const stray = named.find((value) => !held.includes(value));
  if (stray !== undefined) return refused(`No cell holds ${numeral(stray)}.`);
  return taken(named.map((value) => cellOf(grid, held.indexOf(value))));
}

/** A number of different cells of a grid, named by what they hold or by row and column. 0 is the blank. */
export function entriesPart(field: Field, grid: Grid, count: number): Part<Cell[]> {
  return {
    field,
    empty: [],
    read(text) {
      const read = readEntries(text, grid);
      if (!read.ok) return read;
      const values = read.value.map((cell) => at(grid, cell));
      if (values.length > count) return refused(`This has ${values.length}, and only ${count} are wanted.`);
      return hasRepeats(values) ? refused('This names one cell twice.') : read;
    },
    say: (cells) => sayReadAs(listed(cells.map((cell) => String(at(grid, cell) || 'the blank')))),
    lacks: ({ length }) =>
      length < count ? `This has ${length || 'none'} of the ${count} that are wanted.` : undefined,
  };
}
