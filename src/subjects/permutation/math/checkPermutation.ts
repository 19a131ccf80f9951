import { type CensusFinding, census } from '../../../core/math/census.ts';
import { extent } from '../../../core/math/extent.ts';
import { type Batch, batch, type CheckResult, checkResult } from '../../../core/math/findings.ts';
import { countInversions } from './countInversions.ts';
import { cyclesOf, fromCycles, orderOfCycles } from './cycles.ts';
import { inverse } from './permutation.ts';

/** A permutation as somebody wrote it, which may turn out not to be one. */
export type Written =
  | { notation: 'oneLine'; outputs: number[] }
  | { notation: 'twoLine'; inputs: number[]; outputs: number[] }
  | { notation: 'cycles'; cycles: number[][] };

/** Places are positions in the row as written, from 1. `row` is set for two-line notation. */
export type PermutationFinding =
  (CensusFinding<number> & { row?: 'top' | 'bottom' }) | { kind: 'repeatedInCycle'; value: number; cycle: number };

export type PermutationFacts = {
  oneLine: number[];
  first: number;
  cycles: number[][];
  inverse: number[];
  inversions: number;
  sign: 1 | -1;
  order: bigint;
};

export type PermutationCheck = CheckResult<PermutationFinding> & { facts?: PermutationFacts };

/** Where the run that the writer meant begins: the start that leaves fewest entries outside, 1 if that ties. */
function intendedFirst(values: number[]): number {
  const { least, greatest } = extent(values);
  const inside = (first: number): number =>
    values.reduce((count, value) => count + Number(first <= value && value < first + values.length), 0);
  return [1, least, greatest - values.length + 1].reduce((best, next) => (inside(next) > inside(best) ? next : best));
}

function rowFindings(values: number[], first: number, row?: 'top' | 'bottom'): Batch<PermutationFinding>[] {
  return census(values, first, (index) => index + 1).map(({ listed, total }) => ({
    listed: row ? listed.map((finding) => ({ ...finding, row })) : listed,
    total,
  }));
}

function findingsOf(written: Written): Batch<PermutationFinding>[] {
  if (written.notation === 'oneLine') return rowFindings(written.outputs, intendedFirst(written.outputs));
  if (written.notation === 'twoLine') {
    const first = intendedFirst(written.inputs);
    return [...rowFindings(written.inputs, first, 'top'), ...rowFindings(written.outputs, first, 'bottom')];
  }
  const repeats = written.cycles.flatMap((cycle, index): PermutationFinding[] => {
    const seen = new Set<number>();
    const value = cycle.find((element) => seen.size === seen.add(element).size);
    return value === undefined ? [] : [{ kind: 'repeatedInCycle', value, cycle: index + 1 }];
  });
  return [batch(repeats)];
}

function oneLineOf(written: Written): number[] {
  if (written.notation === 'oneLine') return written.outputs;
  if (written.notation === 'cycles') {
    const { least, greatest } = extent([1, written.cycles.flat()].flat());
    return fromCycles(written.cycles, least, greatest);
  }
  const first = extent(written.inputs).least;
  return inverse(written.inputs).map((place) => written.outputs[place - first]);
}

export function checkPermutation(written: Written): PermutationCheck {
  const result = checkResult(...findingsOf(written));
  if (!result.ok) return result;
  const oneLine = oneLineOf(written);
  const cycles = cyclesOf(oneLine);
  const inversions = countInversions(oneLine);
  return {
    ...result,
    facts: {
      oneLine,
      first: extent(oneLine).least,
      cycles,
      inverse: inverse(oneLine),
      inversions,
      sign: inversions % 2 === 0 ? 1 : -1,
      order: orderOfCycles(cycles),
    },
  };
}
