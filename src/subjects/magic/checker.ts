import { type MagicReport, type OnStage, type Unreadable, unreadable, withMessages } from '../../core/checker.ts';
import { sayGridNote } from '../../core/words/sayGrid.ts';
import { checkMagic } from './math/checkMagic.ts';
import { recognise } from './math/recognise.ts';
import { readSquare } from './notation/readSquare.ts';
import { sayMagicFacts, sayMagicFinding, sayMagicVerdict, saySquareProblem } from './words/check.ts';

export function examineMagic(text: string, progress?: OnStage): MagicReport | Unreadable {
  const read = readSquare(text);
  if (!read.ok) return unreadable(read.problem, saySquareProblem);
  const grid = read.value;
  progress?.('checking');
  const check = checkMagic(grid);
  progress?.('describing');
  const { ok, findings, omitted, ...properties } = check;
  const recognition = ok ? recognise(grid) : undefined;
  return {
    readable: true,
    kind: 'magic',
    ok,
    headline: sayMagicVerdict(check, grid.rows),
    notes: read.notes.map(sayGridNote),
    findings: withMessages(findings, sayMagicFinding),
    omitted,
    remarks: sayMagicFacts(check, grid.rows, recognition),
    grid,
    facts: { ...properties, ...recognition },
  };
}
