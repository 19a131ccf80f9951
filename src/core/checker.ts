import type { MagicCheck, MagicFinding } from '../subjects/magic/math/checkMagic.ts';
import type { Recognition } from '../subjects/magic/math/recognise.ts';
import type { PermutationFacts, PermutationFinding, Written } from '../subjects/permutation/math/checkPermutation.ts';
import type { Parity, PuzzleFinding } from '../subjects/puzzle/math/checkPuzzle.ts';
import type { QueensFinding } from '../subjects/queens/math/checkQueens.ts';
import type { Placement } from '../subjects/queens/math/placement.ts';
import type { SymmetryClass } from '../subjects/queens/math/symmetryClass.ts';
import type { Grid } from './math/grid.ts';
import type { Remark } from './words/remark.ts';

export const kinds = ['magic', 'puzzle', 'queens', 'permutation'] as const;

export type Kind = (typeof kinds)[number];

/** Each stage is announced as it begins. */
export type Stage = 'reading' | 'checking' | 'describing';

export type OnStage = (stage: Stage) => void;

/** What a check of one kind says, in words and as data. It is plain data, so a worker can post it. */
type ReportOf<Name extends Kind, Finding> = {
  readable: true;
  kind: Name;
  ok: boolean;
  headline: string;
  /** What was left out or assumed in reading. */
  notes: string[];
  /** The faults. Each has its `places` or its `line`, where it concerns any. */
  findings: (Finding & { message: string })[];
  /** How many more faults there are than are listed. */
  omitted: number;
  /** The facts, in words. */
  remarks: Remark[];
};

export type MagicReport = ReportOf<'magic', MagicFinding> & {
  grid: Grid;
  facts: Omit<MagicCheck, 'ok' | 'findings' | 'omitted'> & Partial<Recognition>;
};

export type PuzzleReport = ReportOf<'puzzle', PuzzleFinding> & { grid: Grid; facts?: Parity };

export type QueensReport = ReportOf<'queens', QueensFinding> & {
  placement: Placement;
  facts: { attacks: number } & Partial<SymmetryClass>;
};

export type PermutationReport = ReportOf<'permutation', PermutationFinding> & {
  written: Written;
  facts?: PermutationFacts;
};

export type Report = MagicReport | PuzzleReport | QueensReport | PermutationReport;

/** `problem` is the cause as data, with a `row` and a `column` where it has a place. */
export type Unreadable = {
  readable: false;
  message: string;
  problem: { kind: string; row?: number; column?: number };
};

export function unreadable<Problem extends Unreadable['problem']>(
  problem: Problem,
  say: (problem: Problem) => string,
): Unreadable {
  return { readable: false, message: say(problem), problem };
}

export function withMessages<Finding>(
  findings: Finding[],
  say: (finding: Finding) => string,
): (Finding & { message: string })[] {
  return findings.map((finding) => ({ ...finding, message: say(finding) }));
}
