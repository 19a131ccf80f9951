import { type OnStage, type PermutationReport, type Unreadable, unreadable, withMessages } from '../../core/checker.ts';
import { checkPermutation } from './math/checkPermutation.ts';
import { readPermutation } from './notation/readPermutation.ts';
import {
  sayPermutationFacts,
  sayPermutationFinding,
  sayPermutationNote,
  sayPermutationProblem,
  sayPermutationVerdict,
} from './words/check.ts';

export function examinePermutation(text: string, progress?: OnStage): PermutationReport | Unreadable {
  const read = readPermutation(text);
  if (!read.ok) return unreadable(read.problem, sayPermutationProblem);
  progress?.('checking');
  const check = checkPermutation(read.value);
  progress?.('describing');
  return {
    readable: true,
    kind: 'permutation',
    ok: check.ok,
    headline: sayPermutationVerdict(check),
    notes: read.notes.map(sayPermutationNote),
    findings: withMessages(check.findings, sayPermutationFinding),
    omitted: check.omitted,
    remarks: check.facts ? sayPermutationFacts(check.facts) : [],
    written: read.value,
    facts: check.facts,
  };
}
