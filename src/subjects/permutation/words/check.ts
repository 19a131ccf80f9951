import { limits } from '../../../core/math/limits.ts';
import type { TextNote, TextProblem } from '../../../core/notation/reading.ts';
import { counted, numeral } from '../../../core/words/phrases.ts';
import { longestShown, type Remark } from '../../../core/words/remark.ts';
import { sayCensus, sayRun } from '../../../core/words/sayCensus.ts';
import { sayPlaces } from '../../../core/words/sayPlaces.ts';
import { sayTextNote, sayTextProblem } from '../../../core/words/sayText.ts';
import type { PermutationCheck, PermutationFacts, PermutationFinding } from '../math/checkPermutation.ts';
import type { PermutationNote, PermutationProblem } from '../notation/readPermutation.ts';
import { writeCycles, writeOneLine, writeTwoLine } from '../notation/writePermutation.ts';

export function sayPermutationProblem(problem: TextProblem | PermutationProblem): string {
  switch (problem.kind) {
    case 'unevenLines':
      return `The top line has ${counted(problem.top, 'entry', 'entries')} and the bottom line ${numeral(problem.bottom)}. In two-line notation they are equally long.`;
    case 'unmatchedBracket':
      return 'The round brackets do not pair up. Write each cycle in a pair of its own, as in (1 3)(2 4).';
    case 'outsideCycles':
      return `“${problem.text}” stands outside the brackets. Write only cycles, as in (1 3)(2 4).`;
    case 'digitsOrNumber':
      return `(${problem.text}) could be one number or a cycle of its digits. Put spaces between the entries of every cycle.`;
    case 'cyclesOrTwoLine':
      return 'This could be two cycles or two-line notation. Put cycles on one line, or leave out the round brackets.';
    case 'nestedLists':
      return 'These lists could be cycles or one broken line. Write cycles in round brackets, as in (1 3)(2 4), or one list.';
    case 'otherOrder':
      return 'These cycles overlap. Computer algebra systems let the leftmost act first, and this book the rightmost. Write them in round brackets alone, in the book’s order.';
    case 'brokenArrow':
      return 'Write each arrow between two numbers of its own, as in 1→2, 2→1, or write a cycle as (1 2).';
    default:
      return sayTextProblem(
        problem,
        `This is too large: a permutation may have ${numeral(limits.entries)} entries, counting those that its cycles leave fixed.`,
      );
  }
}

export function sayPermutationNote(note: TextNote | PermutationNote): string {
  switch (note.kind) {
    case 'asCycles':
      return 'Round brackets mean a cycle. For one-line notation, use square brackets or none.';
    case 'asProduct':
      return 'Round brackets mean cycles. They are composed from right to left: the rightmost acts first.';
    case 'asTwoLine':
      return 'The lines were read as two-line notation: each number goes to the one below it.';
    case 'asAlgebra':
      return 'This was read as cycles, as a computer algebra system writes them.';
    case 'sizeGiven':
      return `The size ${numeral(note.size)} was read as in SymPy: any other numbers from 0 to ${numeral(note.size - 1)} are fixed.`;
    case 'rowOrCycle':
      return 'A list within a list could be a row or a cycle. It was read as a row, in one-line notation. For a cycle, use round brackets.';
    case 'asPairs':
      return 'Each pair was read as a number and then its image.';
    default:
      return sayTextNote(note);
  }
}

export function sayPermutationFinding(finding: PermutationFinding): string {
  if (finding.kind === 'repeatedInCycle') {
    return `${numeral(finding.value)} appears more than once in cycle ${numeral(finding.cycle)}.`;
  }
  const sentence = sayCensus(finding, sayPlaces);
  return finding.row ? `Among the ${finding.row === 'top' ? 'inputs' : 'images'}, ${sentence}` : sentence;
}

export function sayPermutationVerdict({ facts, findings }: PermutationCheck): string {
  if (facts) {
    const run = sayRun(facts.first, facts.first + facts.oneLine.length - 1);
    return `An ${facts.sign === 1 ? 'even' : 'odd'} permutation of ${run}, with ${counted(facts.inversions, 'inversion')}.`;
  }
  return findings[0].kind === 'repeatedInCycle'
    ? 'Not a permutation: a cycle names each of its numbers once.'
    : 'Not a permutation: it must hold each of a run of consecutive numbers once.';
}

export function sayPermutationFacts({ oneLine, cycles, inverse, inversions, sign, order }: PermutationFacts): Remark[] {
  const fixed = oneLine.length - cycles.reduce((moved, { length }) => moved + length, 0);
  const forms: Remark[] =
    oneLine.length > longestShown
      ? [{ label: 'Cycles', text: `${counted(cycles.length, 'cycle')} and ${counted(fixed, 'fixed point')}.` }]
      : [
          { label: 'One-line', text: writeOneLine(oneLine), notation: true },
          { label: 'Two-line', text: writeTwoLine(oneLine), notation: true },
          { label: 'Cycles', text: writeCycles(oneLine), notation: true },
          { label: 'Inverse', text: writeOneLine(inverse), notation: true },
        ];
  return [
    ...forms,
    { label: 'Inversions', text: numeral(inversions) },
    { label: 'Sign', text: sign === 1 ? '+1' : '−1' },
    { label: 'Order', text: numeral(order) },
  ];
}
