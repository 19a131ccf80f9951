import type { Shape } from '../../../core/math/grid.ts';
import { limits } from '../../../core/math/limits.ts';
import type { TextNote, TextProblem } from '../../../core/notation/reading.ts';
import { capitalised, counted, listed, numeral } from '../../../core/words/phrases.ts';
import { longestShown, type Remark } from '../../../core/words/remark.ts';
import { sayUnevenRow } from '../../../core/words/sayGrid.ts';
import { sayCell, sayShape } from '../../../core/words/sayPlaces.ts';
import { saySymmetry } from '../../../core/words/saySymmetry.ts';
import { sayTextNote, sayTextProblem } from '../../../core/words/sayText.ts';
import type { Attack, QueensCheck, QueensFinding } from '../math/checkQueens.ts';
import type { Placement } from '../math/placement.ts';
import type { SymmetryClass } from '../math/symmetryClass.ts';
import type { QueensNote, QueensProblem } from '../notation/readQueens.ts';

export function sayQueensProblem(problem: TextProblem | QueensProblem): string {
  switch (problem.kind) {
    case 'unevenRow':
      return sayUnevenRow(problem);
    case 'unknownMark':
      return `${capitalised(sayCell(problem))} is “${problem.text}”. Draw a queen as Q or 1, and an empty square as a dot or 0.`;
    case 'otherPiece':
      return `This FEN has “${problem.text}” in ${sayCell(problem)}, which is a piece other than a queen.`;
    case 'notSquareName':
      return `“${problem.text}” is not the name of a chess square, such as b4.`;
    case 'sameSquare':
      return `The square in ${sayCell(problem.place)} is named twice.`;
    case 'noNumbers':
      return 'There is no board to read. List the column of each row’s queen, draw the board, or name chess squares.';
    default:
      return sayTextProblem(
        problem,
        `This is too large: the limits are ${numeral(limits.queens)} queens, rows or columns, and ${numeral(limits.cells)} squares in a drawing.`,
      );
  }
}

export function sayQueensNote(note: TextNote | QueensNote): string {
  const board = 'The board is the smallest square one that holds them.';
  switch (note.kind) {
    case 'fromZero':
      return 'There is a 0, so the numbers were taken to count from 0. The book counts from 1.';
    case 'withGaps':
      return 'Each gap in the list was read as a row with no queen.';
    case 'zeroIsGap':
      return 'Each 0 was read as a row with no queen.';
    case 'asCoordinates':
      return `The pairs were read as row, then column. ${board}`;
    case 'asFen':
      return 'This was read as FEN: the rows run from the top, and a number counts empty squares.';
    case 'asChess':
      return `The squares were read as in chess, with rank 1 at the bottom. ${board} This report counts rows from the top.`;
    default:
      return sayTextNote(note);
  }
}

function sayAttack({ line, places: [a, b] }: Attack): string {
  const rows = `rows ${numeral(a.row)} and ${numeral(b.row)}`;
  const columns = `columns ${numeral(a.column)} and ${numeral(b.column)}`;
  if (line === 'row') return `The queens in ${columns} share row ${numeral(a.row)}.`;
  if (line === 'column') return `The queens in ${rows} share column ${numeral(a.column)}.`;
  return `The queens in ${rows} (${columns}) share a diagonal that ${line === 'falling' ? 'falls' : 'rises'} to the right.`;
}

export function sayQueensFinding(finding: QueensFinding, board: Shape): string {
  switch (finding.kind) {
    case 'attack':
      return sayAttack(finding);
    case 'offBoard':
      return `The queen in ${sayCell(finding.places[0])} is off the ${sayShape(board)} board.`;
    case 'wrongCount':
      return `The ${sayShape(board)} board takes ${counted(finding.expected, 'queen')}, and this has ${numeral(finding.found)}.`;
  }
}

export function sayQueensVerdict({ ok, attacks, findings }: QueensCheck, placement: Placement): string {
  const queens = counted(placement.queens.length, 'queen');
  if (ok) return `A solution: ${queens} on the ${sayShape(placement)} board, and no attacks.`;
  if (attacks > 0) return `Not a solution: ${counted(attacks, 'attacking pair')} of queens.`;
  const fault = findings[0].kind === 'offBoard' ? 'not every queen is on the board' : 'too few queens';
  return `Not a solution: no attacks, but ${fault}.`;
}

export function saySymmetryClass({ members, fixedBy }: SymmetryClass): Remark[] {
  const fixed =
    fixedBy.length === 0
      ? 'No rotation or reflection leaves it as it is.'
      : `It is unchanged by ${members.length === 1 ? 'every symmetry of the board' : listed(fixedBy.map(saySymmetry))}.`;
  const size = `Rotating and reflecting the board makes ${counted(members.length, 'solution')} of it, itself included.`;
  const remarks: Remark[] = [{ label: 'Orbit (symmetry class)', text: `${size} ${fixed}` }];
  if (members[0].length > longestShown) return remarks;
  const text = members.map((columns) => columns.map((column) => column || '–').join(' ')).join('\n');
  return [...remarks, { label: 'Its members', text, notation: true }];
}
