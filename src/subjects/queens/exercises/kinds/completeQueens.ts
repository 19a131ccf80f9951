import { claimText, commonKeys, commonSlips } from '../../../../core/exercise/common.ts';
import type { Kind, Random } from '../../../../core/exercise/kind.ts';
import { right, unreadable, wrong } from '../../../../core/exercise/marking.ts';
import { type Cell, cellsOf, includesCell } from '../../../../core/math/grid.ts';
import { range } from '../../../../core/math/range.ts';
import type { Picture } from '../../../../core/picture/picture.ts';
import { listed } from '../../../../core/words/phrases.ts';
import { sayCell } from '../../../../core/words/sayPlaces.ts';
import { shareLine } from '../../math/lineThrough.ts';
import { columnsOf } from '../../math/placement.ts';
import { queensPicture } from '../../notation/queensPicture.ts';
import { sayColumnList, sayQueensConvention, sayQueensFormat } from '../../words/exercises.ts';
import { queensSlips } from '../../words/slips.ts';
import { areOnBoard, boardOf, queensFindings, readPlaced, toggled } from '../attempt.ts';
import { placingHints } from '../placingHints.ts';
import { type DeadEnd, openRows, search } from '../search.ts';

type Instance = { n: number; givens: Cell[] };

const claiming =
  /^[ \t\n"“]*(?:(?:it|this)(?: is|['’]s)? |there (?:is|are) )?(?:impossible|unsolvable|no|none|not possible|can ?not|can['’]?t)\b[^\d\n]*(?:\n|$)/i;

/** The claim is a line of its own, so that making it does not wipe the queens that were tried. */
const claimsImpossible = (answer: string): boolean => claiming.test(answer);

const pictureOf = ({ n, givens }: Instance, own: Cell[]): Picture => ({
  ...queensPicture(boardOf(n, [...givens, ...own])),
  chosen: own,
});

function ownQueens({ n, givens }: Instance, answer: string): Cell[] | undefined {
  const read = readPlaced(answer.replace(claiming, ''), n);
  return read.ok ? read.value.filter((queen) => !includesCell(givens, queen)) : undefined;
}

/** At most six rows are left open, so that the cases can be followed by hand. */
function drawGivens(n: number, random: Random): Cell[] {
  const givens: Cell[] = [];
  let safe = cellsOf({ rows: n, columns: n });
  while (givens.length < Math.max(2, n - 6)) {
    const queen = safe[random(safe.length)];
    givens.push(queen);
    safe = safe.filter((cell) => !shareLine(queen, cell));
    if (safe.length === 0) return drawGivens(n, random);
  }
  return boardOf(n, givens).queens;
}

function sayDeadEnd({ added, row }: DeadEnd): string {
  return `After ${listed(added.map((queen) => `(${queen.row}, ${queen.column})`))}, row ${row} has no safe square.`;
}

export const completeQueens: Kind<Instance> = {
  name: 'completeQueens',
  title: 'Complete the board, if it can be done',
  version: 1,
  sizes: range(6, 12),
  sizeName: 'Side',

  generate(n, random) {
    const outcome = random(3) === 0 ? 'none' : 'found';
    for (;;) {
      const givens = drawGivens(n, random);
      if (openRows(n, givens)[0].safe.length > 0 && search(n, givens).outcome === outcome) return { n, givens };
    }
  },

  question: (instance) => ({
    text: `Add ${instance.n - instance.givens.length} queens to these ${instance.givens.length}, so that none attacks another, or say that it cannot be done.`,
    conventions: `The given queens stay where they are. ${sayQueensConvention()}`,
    pictures: [],
    widget: {
      sort: 'pick',
      picture: pictureOf(instance, []),
      keys: [commonKeys.impossible],
      format: sayQueensFormat(),
      lines: instance.n,
    },
  }),

  check({ n, givens }, answer) {
    if (claimsImpossible(answer)) {
      if (search(n, givens).outcome === 'none')
        return right('Every way of going on leaves some row without a safe square.');
      return wrong({
        slip: commonSlips.gaveUpTooSoon,
        message: 'It can be done. After a dead end, go back to your last choice.',
      });
    }
    const read = readPlaced(answer, n);
    if (!read.ok) return unreadable(read.message);
    const left = givens.filter((queen) => !includesCell(read.value, queen));
    if (left.length > 0 && read.value.length >= n) {
      return wrong({
        slip: queensSlips.givenQueenMoved,
        message: `The queen in ${sayCell(left[0])} must stay.`,
        cells: left,
      });
    }
    const findings = queensFindings(n, [...left, ...read.value]);
    return findings.length > 0 ? wrong(...findings) : right(`None of the ${n} queens attacks another.`);
  },

  hints: (instance, answer) => placingHints(instance.n, instance.givens, ownQueens(instance, answer) ?? []),

  solve(instance) {
    const { n, givens } = instance;
    const found = search(n, givens);
    const opening = 'Cross out the attacked squares, and always go on in a row that has the fewest safe ones.';
    if (found.outcome !== 'found') {
      const cases = found.outcome === 'none' ? found.deadEnds.map(sayDeadEnd) : [];
      return {
        steps: [`${opening} These are all the cases, with squares written (row, column).`, ...cases],
        answer: claimText.impossible,
      };
    }
    const steps = found.added.map(({ row, column }, index) => {
      const [{ safe }] = openRows(n, [...givens, ...found.added.slice(0, index)]);
      if (safe.length === 1) return `Row ${row} is safe only in column ${column}.`;
      const failed = safe.filter((other) => other < column);
      const tried = failed.length > 0 ? `; trying ${sayColumnList(failed)} leads to a dead end` : '';
      return `Row ${row} is safe in ${sayColumnList(safe)}${tried}. Take column ${column}.`;
    });
    const answer = columnsOf(boardOf(n, [...givens, ...found.added])).join(' ');
    return { steps: [opening, steps.join(' ')], picture: pictureOf(instance, found.added), answer };
  },

  draft(instance, answer) {
    const own = ownQueens(instance, answer);
    if (!own || !areOnBoard(instance.n, own)) return undefined;
    return { picture: pictureOf(instance, own), pressed: claimsImpossible(answer) ? [commonKeys.impossible.id] : [] };
  },

  edit(instance, answer, gesture) {
    if ('key' in gesture)
      return claimsImpossible(answer) ? answer.replace(claiming, '') : `${claimText.impossible}\n${answer}`.trim();
    if (!('cell' in gesture) || includesCell(instance.givens, gesture.cell)) return answer;
    return toggled(instance.n, [...instance.givens, ...(ownQueens(instance, answer) ?? [])], gesture.cell);
  },
};
