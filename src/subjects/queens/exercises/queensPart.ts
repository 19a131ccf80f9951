import type { Read } from '../../../core/exercise/marking.ts';
import { type Part, refused, taken } from '../../../core/exercise/part.ts';
import { onBoard, pairsIn, sayPair } from '../../../core/exercise/parts/cells.ts';
import { sayLeftOut, sayReadAs, sayStray } from '../../../core/exercise/words.ts';
import { type Cell, includesCell } from '../../../core/math/grid.ts';
import { counted } from '../../../core/words/phrases.ts';
import { sayShape } from '../../../core/words/sayPlaces.ts';
import { readQueens } from '../notation/readQueens.ts';
import { sayQueensProblem } from '../words/check.ts';
import { sayQueensFormat } from '../words/exercises.ts';

const drawing = /^[-\s,;/[\]"|+.·_□Qq♕♛x01]+$/i;
const chess = /^(?:[Q♕♛]?[a-z]\d{1,2}(?:[\s,;]+(?:and )?)?)+$/i;
/** On one line, or one to a line. Rows of two might be pairs. */
const columns = /^[[({]?(?:\d+(?:[ \t,;]+\d+)*(?:,? and \d+)?|\d+(?:,?\n\d+)+)[\])}]?$/;

function readPlaced(text: string, n: number, givens: Cell[]): Read<Cell[]> {
  const shape = { rows: n, columns: n };
  const isDrawn = drawing.test(text) && (/[Q♕♛x]/i.test(text) || (text.includes('0') && /[\n/[]/.test(text)));
  const count = text.match(/\d+/g)?.length ?? 0;
  // Bare numbers are pairs only if they are too many to be columns.
  const pairs = !isDrawn && (count > n || /[()[r]/i.test(text)) ? pairsIn(text) : undefined;
  const isList = !pairs && !isDrawn && columns.test(text);
  if (!pairs && !isDrawn && !isList && !chess.test(text)) return refused(sayStray(text, sayQueensFormat()));

  let queens = pairs;
  if (!queens) {
    const read = readQueens(isList ? text.replace(' and', '') : text);
    if (!read.ok) return refused(sayQueensProblem(read.problem));
    const leftOut = sayLeftOut(read.notes);
    if (leftOut) return refused(leftOut);
    if (isDrawn && (read.value.rows > n || read.value.columns !== n)) {
      return refused(`This drawing is ${sayShape(read.value)}, and the board is ${sayShape(shape)}.`);
    }
    // Ranks count from the bottom, and the reader took the smallest board that holds them.
    const drop = read.notes.some(({ kind }) => kind === 'asChess') ? n - read.value.rows : 0;
    queens = read.value.queens.map(({ row, column }) => ({ row: row + drop, column }));
  }
  if (isDrawn) {
    const isMixed = queens.length < n && /[Q♕♛]/i.test(text) && /[x1]/i.test(text);
    return isMixed
      ? refused('The other marks may or may not be queens. Draw each queen as Q, and each empty square as a dot.')
      : taken(queens);
  }
  if (queens.length > n) return refused(`This names ${queens.length} queens, and the board takes ${n}.`);
  if (isList && givens.length > 0 && queens.length < n) {
    return refused(`A list must give the column of all ${n} rows, those with a given queen too.`);
  }
  const listed = queens;
  const twice = listed.find((queen, index) => includesCell(listed.slice(0, index), queen));
  return twice ? refused(`${sayPair(twice)} is named twice.`) : onBoard(shape, queens);
}

/** Queens on a board whose size is known, so that they need not fill it. */
export function queensPart(n: number, givens: Cell[]): Part<Cell[]> {
  return {
    field: { label: 'Your answer, as text', format: sayQueensFormat(), lines: n },
    empty: [],
    read: (text) => readPlaced(text, n, givens),
    say: (queens) => sayReadAs(`${counted(queens.length, 'queen')}, as the board shows`),
  };
}
