import { type Checker, type Marked, unreadable, withMessages } from '../../core/checker.ts';
import type { Shape } from '../../core/math/grid.ts';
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

/** The rows that are drawn, up to `width` entries of each. */
function rowsOf(written: Written, facts: PermutationFacts | undefined, width: number): number[][] {
  if (facts) return [range(facts.first, facts.first + width - 1), facts.oneLine.slice(0, width)];
  return writtenRows(written).map((row) => row.slice(0, width));
}

function writtenRows(written: Written): number[][] {
  if (written.notation === 'cycles') return [];
  return written.notation === 'oneLine' ? [written.outputs] : [written.inputs, written.outputs];
}

function shapeOf(written: Written, facts?: PermutationFacts): Shape {
  if (facts) return { rows: 2, columns: facts.oneLine.length };
  const rows = writtenRows(written);
  return { rows: rows.length, columns: rows[0]?.length ?? 0 };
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
  return {
    readable: true,
    kind: 'permutation',
    ok: check.ok,
    headline: sayPermutationVerdict(check),
    notes: read.notes.map(sayPermutationNote),
    findings: withMessages(check.findings, sayPermutationFinding),
    omitted: check.omitted,
    remarks: check.facts ? sayPermutationFacts(check.facts) : [],
    shape: shapeOf(read.value, check.facts),
    draw: ({ columns }) => ({
      picture: { drawing: 'grid', list: true, rows: rowsOf(read.value, check.facts, columns), marked: [] },
      marked: check.findings.map(markedBy),
    }),
    asText: () => asWritten(read.value),
    asJson: () => asJson(read.value, check.facts),
  };
};
