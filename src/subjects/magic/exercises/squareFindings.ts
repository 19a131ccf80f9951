import { commonSlips } from '../../../core/exercise/common.ts';
import type { Finding } from '../../../core/exercise/kind.ts';
import { at, type Cell, cellsOf, type Grid } from '../../../core/math/grid.ts';
import { cellsOnLine, type Line } from '../../../core/math/lines.ts';
import { magicConstant } from '../../../core/math/magicConstant.ts';
import { capitalised, numeral } from '../../../core/words/phrases.ts';
import { sayLine } from '../../../core/words/sayLine.ts';
import { sayCell, sayCells } from '../../../core/words/sayPlaces.ts';
import { checkAttempt } from '../math/checkAttempt.ts';
import { sayUnfinished } from '../words/exercises.ts';
import { magicSlips } from '../words/slips.ts';

export function endsOf(line: Line, order: number): [Cell, Cell] {
  const cells = cellsOnLine(line, order);
  return [cells[0], cells[order - 1]];
}

/** All that keeps a square from being magic and normal. If it is unfinished, that comes last. */
export function squareFindings(square: Grid): Finding[] {
  const n = square.rows;
  const strays = cellsOf(square)
    .filter((cell) => at(square, cell) < 0 || at(square, cell) > n * n)
    .map((cell) => ({
      slip: magicSlips.numberOutOfRange,
      message: `${numeral(at(square, cell))}, in ${sayCell(cell)}, lies outside 1 to ${n * n}.`,
      cells: [cell],
    }));
  const found = checkAttempt(square);
  const isDiagonal = (finding: (typeof found)[number]): boolean => 'line' in finding && !('number' in finding.line);
  // One wrong number spoils up to four lines, whose marks would hide it.
  const marksLines = strays.length === 0 && found.every(({ kind }) => kind !== 'repeated');
  const faults = found.map((finding): Finding => {
    const { cells } = finding;
    if (finding.kind === 'repeated') {
      return {
        slip: magicSlips.repeatedNumber,
        message: `${finding.value} stands ${sayCells(cells, cells.length)}.`,
        cells,
      };
    }
    const sum = `${capitalised(sayLine(finding.line))} ${finding.kind === 'noRoom' ? 'has a gap, yet already ' : ''}sums to ${numeral(finding.found)}`;
    const slip = found.every(isDiagonal) ? magicSlips.skippedDiagonal : magicSlips.wrongSum;
    return {
      slip,
      message: `${sum}, and every line must come to ${magicConstant(n)}.`,
      cells: marksLines ? cells : [],
    };
  });
  const gaps = cellsOf(square).filter((cell) => at(square, cell) === 0).length;
  return [...strays, ...faults, ...(gaps > 0 ? [{ slip: commonSlips.unfinished, message: sayUnfinished(gaps) }] : [])];
}
