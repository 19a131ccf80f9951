import { type OnStage, type QueensReport, type Unreadable, unreadable, withMessages } from '../../core/checker.ts';
import { checkQueens } from './math/checkQueens.ts';
import { symmetryClass } from './math/symmetryClass.ts';
import { readQueens } from './notation/readQueens.ts';
import {
  sayQueensFinding,
  sayQueensNote,
  sayQueensProblem,
  sayQueensVerdict,
  saySymmetryClass,
} from './words/check.ts';

export function examineQueens(text: string, progress?: OnStage): QueensReport | Unreadable {
  const read = readQueens(text);
  if (!read.ok) return unreadable(read.problem, sayQueensProblem);
  const placement = read.value;
  progress?.('checking');
  const check = checkQueens(placement);
  progress?.('describing');
  const symmetry = check.ok ? symmetryClass(placement) : undefined;
  return {
    readable: true,
    kind: 'queens',
    ok: check.ok,
    headline: sayQueensVerdict(check, placement),
    notes: read.notes.map(sayQueensNote),
    findings: withMessages(check.findings, (finding) => sayQueensFinding(finding, placement)),
    omitted: check.omitted,
    remarks: symmetry ? saySymmetryClass(symmetry) : [],
    placement,
    facts: { attacks: check.attacks, ...symmetry },
  };
}
