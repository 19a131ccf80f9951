import { type Checker, type Marked, unreadable, withMessages } from '../../core/checker.ts';
import { range } from '../../core/math/range.ts';
import { writeRows } from '../../core/notation/writeGrid.ts';
import { counted } from '../../core/words/phrases.ts';
import { longestShown } from '../../core/words/remark.ts';
import {
  checkPermutation,
  type PermutationFacts,
  type PermutationFinding,
  type Written,
} from './math/checkPermutation.ts';
import { readPermutation } from './notation/readPermutation.ts';
import {
  sayPermutationFacts,
  sayPermutationFinding,
  sayPermutationNote,
  sayPermutationProblem,
  sayPermutationVerdict,
} from './words/check.ts';

function rowsOf(written: Written, facts?: PermutationFacts): number[][] {
  if (facts) return [range(facts.first, facts.first + facts.oneLine.length - 1), facts.oneLine];
  if (written.notation === 'cycles') return [];
  return written.notation === 'oneLine' ? [written.outputs] : [written.inputs, written.outputs];
}

function markedBy(finding: PermutationFinding): Marked {
  if (!('places' in finding)) return {};
  return { cells: finding.places.map((column) => ({ row: finding.row === 'bottom' ? 2 : 1, column })) };
}

function asWritten(written: Written): string {
  const rows = written.notation === 'cycles' ? written.cycles : [written.outputs];
  const count = rows.reduce((total, { length }) => total + length, 0);
  if (count > longestShown) return counted(count, 'entry', 'entries');
  if (written.notation === 'cycles') return rows.map((cycle) => `(${cycle.join(' ')})`).join('');
  if (written.notation === 'oneLine') return written.outputs.join(' ');
  return writeRows([written.inputs.map(String), written.outputs.map(String)]);
}

function asJson(written: Written, all?: PermutationFacts): object {
  if (!all) return written.notation === 'oneLine' ? { oneLine: written.outputs } : {};
  const { oneLine, inversions, order, ...facts } = all;
  // An order can have hundreds of digits, which a JSON number would round.
  return { oneLine, inversions, facts: { ...facts, order: String(order) } };
}

export const checker: Checker = (text, onStage) => {
  const read = readPermutation(text);
  if (!read.ok) return unreadable(read.problem, sayPermutationProblem);
  onStage?.('checking');
  const check = checkPermutation(read.value);
  onStage?.('describing');
  const rows = rowsOf(read.value, check.facts);
  return {
    readable: true,
    kind: 'permutation',
    ok: check.ok,
    headline: sayPermutationVerdict(check),
    notes: read.notes.map(sayPermutationNote),
    findings: withMessages(check.findings, sayPermutationFinding),
    omitted: check.omitted,
    remarks: check.facts ? sayPermutationFacts(check.facts) : [],
    shape: { rows: rows.length, columns: rows[0]?.length ?? 0 },
    draw: ({ columns }) => ({
      picture: { drawing: 'grid', list: true, rows: rows.map((row) => row.slice(0, columns)), marked: [] },
      marked: check.findings.map(markedBy),
    }),
    asText: () => asWritten(read.value),
    asJson: () => asJson(read.value, check.facts),
  };
};
