import type { Finding, Kind } from '../../../core/exercise/kind.ts';
import { right, wrong } from '../../../core/exercise/marking.ts';
import { sayCheckNow } from '../../../core/exercise/words.ts';
import type { Cell } from '../../../core/math/grid.ts';
import { range } from '../../../core/math/range.ts';
import { sayPlaces } from '../../../core/words/sayPlaces.ts';
import { writeOneLine } from '../notation/writePermutation.ts';
import { sayOneLine } from '../words/notation.ts';
import { permutationSlips } from '../words/slips.ts';
import { type Attempt, markPermutation, noAttempt } from './attempt.ts';

/** A question that one permutation answers, entry by entry. */
export type Entries = {
  wanted: number[];
  /** How to find any entry. */
  rule: string;
  /** Where to look for one entry, without giving it away, and the cells of the first picture to look at. */
  lead: (place: number) => { message: string; cells: Cell[] };
  reason: (place: number) => string;
  /** The permutations that the classic slips give. */
  slips: (Finding & { gives: number[] })[];
};

/** The marking, hints and solution of such a question. */
export function oneAnswer<Instance>(
  entriesOf: (instance: Instance) => Entries,
): Pick<Kind<Instance, [Attempt]>, 'check' | 'hints' | 'solve'> {
  const faults = (wanted: number[], images: number[]): number[] =>
    range(1, wanted.length).filter((place) => images[place - 1] !== wanted[place - 1]);
  return {
    check(instance, [attempt]) {
      const { wanted, lead, slips } = entriesOf(instance);
      return markPermutation(attempt, (images) => {
        const places = faults(wanted, images);
        if (places.length === 0) return right(`It is ${sayOneLine(wanted)}.`);
        const { message, cells } = lead(places[0]);
        const known = slips.find(({ gives }) => faults(gives, images).length === 0);
        if (known) return wrong({ slip: known.slip, message: known.message, cells });
        const where = `Your answer, ${sayOneLine(images)}, is wrong ${sayPlaces(places, places.length)}.`;
        return wrong({ slip: permutationSlips.wrongEntry, message: `${where} ${message}`, cells });
      });
    },

    hints(instance, [{ images, flaw } = noAttempt]) {
      const { wanted, rule, lead, reason } = entriesOf(instance);
      const [place] = faults(wanted, images);
      if (!place) return [{ message: flaw?.message ?? sayCheckNow() }];
      const state = images[place - 1] ? `Entry ${place} is your first wrong one.` : `Entry ${place} comes next.`;
      const { message, cells } = lead(place);
      return [
        { message: images.length > 0 ? `${state} ${rule}` : rule },
        { message, cells },
        { message: reason(place), cells },
      ];
    },

    solve(instance) {
      const { wanted, rule, reason } = entriesOf(instance);
      return { steps: [rule, ...range(1, wanted.length).map(reason)], answer: writeOneLine(wanted) };
    },
  };
}

/** Both cells of a column of two-line notation. */
export const columnCells = (column: number): Cell[] => [1, 2].map((row) => ({ row, column }));
