import { checkMagic } from '../math/magic/checkMagic.ts';
import { recognise } from '../math/magic/recognise.ts';
import { readSquare } from '../notation/readSquare.ts';
import { sayGridNote } from '../words/check/sayGrid.ts';
import { sayMagicFacts, sayMagicFinding, sayMagicVerdict, saySquareProblem } from '../words/check/sayMagic.ts';
import { type MagicReport, type Progress, type Unreadable, unreadable, withMessages } from './report.ts';

export function examineMagic(text: string, progress?: Progress): MagicReport | Unreadable {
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
