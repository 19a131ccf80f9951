import { commonSlips } from '../../../../core/exercise/common.ts';
import type { Finding, Kind, Marking } from '../../../../core/exercise/kind.ts';
import { alsoWrong, right, wrong } from '../../../../core/exercise/marking.ts';
import { impossible, impossiblePart } from '../../../../core/exercise/parts/choice.ts';
import { numberPart } from '../../../../core/exercise/parts/number.ts';
import type { Cell } from '../../../../core/math/grid.ts';
import { range } from '../../../../core/math/range.ts';
import { listed } from '../../../../core/words/phrases.ts';
import { sayQueensConvention } from '../../words/exercises.ts';
import { queensSlips } from '../../words/slips.ts';
import {
  type Begun,
  completingWidget,
  completionDraft,
  completionHints,
  completionSteps,
  drawGivens,
  editCompletion,
  markCompletion,
  opening,
} from '../completing.ts';
import { queensPart } from '../queensPart.ts';
import { type DeadEnd, openRows, search } from '../search.ts';

/** In homework the safe squares are to be counted too, so that a bare claim earns nothing. */
type Instance = Begun & { counts?: true };

const safeCount = ({ n, givens }: Begun): number => openRows(n, givens).flatMap(({ safe }) => safe).length;

function miscount(instance: Instance, count?: number): Finding[] {
  const safe = safeCount(instance);
  if (count === undefined || count === safe) return [];
  const message = `The given queens leave ${count > safe ? 'fewer' : 'more'} than ${count} squares safe.`;
  return [{ slip: queensSlips.wrongCount, message }];
}

function markClaim({ n, givens }: Instance): Marking {
  if (search(n, givens).outcome === 'none')
    return right('Every way of going on leaves some row without a safe square.');
  const message = 'It can be done. After a dead end, go back to your last choice.';
  return wrong({ slip: commonSlips.gaveUpTooSoon, message });
}

function sayDeadEnd({ added, row }: DeadEnd): string {
  return `After ${listed(added.map((queen) => `(${queen.row}, ${queen.column})`))}, row ${row} has no safe square.`;
}

export const completeQueens: Kind<Instance, [queens: Cell[], claim: string, count?: number]> = {
  name: 'completeQueens',
  title: 'Complete the board, if it can be done',
  version: 2,
  chapterVersion: 1,
  sizes: range(6, 12),
  sizeName: 'Side',

  generate(n, random, version) {
    const outcome = random(3) === 0 ? 'none' : 'found';
    for (;;) {
      // At most six rows are left open, so that the cases can be followed by hand.
      const givens = drawGivens(n, Math.max(2, n - 6), random);
      if (openRows(n, givens)[0].safe.length > 0 && search(n, givens).outcome === outcome) {
        return version === 1 ? { n, givens } : { n, givens, counts: true };
      }
    }
  },

  question: (instance) => ({
    text: `Add ${instance.n - instance.givens.length} queens to these ${instance.givens.length}, so that none attacks another, or say that it cannot be done.${instance.counts ? ' Either way, say how many empty squares the given queens alone leave safe.' : ''}`,
    conventions: `The given queens stay where they are. ${sayQueensConvention()}`,
    pictures: [],
    widget: completingWidget(instance),
  }),

  parts: ({ n, givens, counts }) =>
    counts
      ? [queensPart(n, givens), impossiblePart(), numberPart('Safe squares', ['squares'])]
      : [queensPart(n, givens), impossiblePart()],

  check: (instance, [queens, claim, count]) =>
    alsoWrong(claim ? markClaim(instance) : markCompletion(instance, queens), miscount(instance, count)),

  hints: (instance, [queens = [], , count]) => [...miscount(instance, count), ...completionHints(instance, queens)],

  solve(instance) {
    const found = search(instance.n, instance.givens);
    const count = instance.counts ? [String(safeCount(instance))] : [];
    const counting = count.map((safe) => `The given queens leave ${safe} squares safe.`);
    if (found.outcome === 'found') {
      const { steps, picture, answer } = completionSteps(instance, found.added);
      return { steps: [...counting, ...steps], picture, answer: [answer, '', ...count] };
    }
    const cases = found.outcome === 'none' ? found.deadEnds.map(sayDeadEnd) : [];
    return {
      steps: [...counting, `${opening} These are all the cases, with squares written (row, column).`, ...cases],
      answer: ['', impossible.id, ...count],
    };
  },

  draft: completionDraft,
  edit: editCompletion,
};
