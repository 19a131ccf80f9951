import { type OnStage, type PuzzleReport, type Unreadable, unreadable, withMessages } from '../../core/checker.ts';
import { checkPuzzle } from './math/checkPuzzle.ts';
import { readPuzzle } from './notation/readPuzzle.ts';
import { sayPuzzleFacts, sayPuzzleFinding, sayPuzzleNote, sayPuzzleProblem, sayPuzzleVerdict } from './words/check.ts';

export function examinePuzzle(text: string, progress?: OnStage): PuzzleReport | Unreadable {
  const read = readPuzzle(text);
  if (!read.ok) return unreadable(read.problem, sayPuzzleProblem);
  const grid = read.value;
  progress?.('checking');
  const check = checkPuzzle(grid);
  progress?.('describing');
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
    facts: check.parity,
  };
}
