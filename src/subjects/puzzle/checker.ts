import { type Checker, fitsTerminal, type Report, unreadable, withMessages } from '../../core/checker.ts';
import { cornerOf, type Grid, toRows } from '../../core/math/grid.ts';
import { writeGrid } from '../../core/notation/writeGrid.ts';
import { sayShape } from '../../core/words/sayPlaces.ts';
import { checkPuzzle } from './math/checkPuzzle.ts';
import { puzzlePicture } from './notation/puzzlePicture.ts';
import { readPuzzle } from './notation/readPuzzle.ts';
import { sayPuzzleFacts, sayPuzzleFinding, sayPuzzleNote, sayPuzzleProblem, sayPuzzleVerdict } from './words/check.ts';

export const checker: Checker<Report & { grid: Grid }> = (text, onStage) => {
  const read = readPuzzle(text);
  if (!read.ok) return unreadable(read.problem, sayPuzzleProblem);
  const grid = read.value;
  onStage?.('checking');
  const check = checkPuzzle(grid);
  onStage?.('describing');
  return {
    readable: true,
    kind: 'puzzle',
    ok: check.ok,
    headline: sayPuzzleVerdict(check, grid),
    notes: read.notes.map(sayPuzzleNote),
    findings: withMessages(check.findings, sayPuzzleFinding),
    omitted: check.omitted,
    remarks: check.parity ? sayPuzzleFacts(check.parity, grid) : [],
    grid,
    shape: grid,
    draw: (part) => ({
      picture: puzzlePicture(cornerOf(grid, part)),
      marked: check.findings.map((finding) => ({ cells: 'places' in finding ? finding.places : [] })),
    }),
    asText: () => (fitsTerminal(grid) ? writeGrid(grid, '_') : `${sayShape(grid)} cells`),
    asJson: () => ({ grid: toRows(grid), facts: check.parity }),
  };
};
