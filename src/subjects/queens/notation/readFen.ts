import type { Cell } from '../../../core/math/grid.ts';
import { excerpt, failure, type Reading, type TextNote } from '../../../core/notation/reading.ts';
import type { Placement } from '../math/placement.ts';

export type FenProblem =
  | { kind: 'otherPiece'; text: string; row: number; column: number }
  | { kind: 'unevenRow'; row: number; found: number; expected: number };

const position = /(?<![\w/])[\dpnbrqk]{1,99}(?:\/[\dpnbrqk]{1,99}){3,99}(?![\w/])/gi;

/** A drawing on one line has a 0 for each empty square, where FEN counts them. */
const isFen = (text: string): boolean => /q/i.test(text) && /\d/.test(text) && !/(?<!\d)0/.test(text);

/** Reads a chess position in Forsyth–Edwards notation, if the text holds one. */
export function readFen(text: string): Reading<Placement, FenProblem, { kind: 'asFen' }> | undefined {
  const found = text.length < 99_999 ? (text.match(position) ?? []).filter(isFen) : [];
  if (found.length === 0) return undefined;
  if (found.length > 1) return failure({ kind: 'several' });
  const ranks = found[0].split('/');
  const queens: Cell[] = [];
  let columns = 0;
  for (const [index, rank] of ranks.entries()) {
    const row = index + 1;
    let column = 0;
    for (const [piece] of rank.matchAll(/\d{1,2}|\D/g)) {
      column += Number(piece) || 1;
      if (/q/i.test(piece)) queens.push({ row, column });
      else if (/\D/.test(piece)) return failure({ kind: 'otherPiece', text: piece, row, column });
    }
    columns ||= column;
    if (column !== columns) return failure({ kind: 'unevenRow', row, found: column, expected: columns });
  }
  const rest = text.replace(found[0], ' ').replace(/\s+/g, ' ').trim();
  const notes: TextNote[] = /\w/.test(rest) ? [{ kind: 'ignoredWords', first: excerpt(rest), count: 1 }] : [];
  return { ok: true, value: { rows: ranks.length, columns, queens }, notes: [...notes, { kind: 'asFen' }] };
}
