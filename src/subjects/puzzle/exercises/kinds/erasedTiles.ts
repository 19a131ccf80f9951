import type { Kind } from '../../../../core/exercise/kind.ts';
import { shuffled } from '../../../../core/exercise/shuffled.ts';
import { factorial } from '../../../../core/math/counting.ts';
import { range } from '../../../../core/math/range.ts';
import { listed } from '../../../../core/words/phrases.ts';
import { puzzlePicture } from '../../notation/puzzlePicture.ts';
import { saySolvedBoard } from '../../words/exercises.ts';
import { puzzleSlips } from '../../words/slips.ts';
import { counting, countWidget } from '../counting.ts';
import { solvedBoard } from '../drawBoard.ts';

type Instance = { erased: number[] };

const { check, hints, solve } = counting(({ erased }: Instance) => {
  const all = Number(factorial(erased.length));
  return {
    total: all / 2,
    name: 'number of ways',
    steps: [
      `The ${erased.length} numbers can be written back in ${erased.length}! = ${all} ways.`,
      'Exchanging the numbers on the first two erased tiles pairs off these ways, and the two boards of a pair have opposite parities.',
      `So just one of each pair is unsolvable, which makes ${all / 2}.`,
    ],
    slips: [
      {
        gives: [all],
        slip: puzzleSlips.countedEveryFilling,
        message: 'That is all the ways to write them back, and some of those are solvable.',
      },
      {
        gives: [all - 1],
        slip: puzzleSlips.onlyTheSolvedBoard,
        message: 'A board need not be solved already to be solvable.',
      },
    ],
  };
});

/** Works out "4!/2", and drops the "of 24" from "12 of 24". */
function plain(answer: string): string {
  return answer
    .replace(/\b(\d)!/g, (_, n) => String(factorial(Number(n))))
    .replace(/(\d+) ?[/÷] ?2\b/g, (_, n) => String(n / 2))
    .replace(/(?<=\d)(?: ways)? (?:out )?of (?:the )?\d+/i, '');
}

export const erasedTiles: Kind<Instance> = {
  name: 'erasedTiles',
  title: 'Erased tiles',
  version: 1,
  sizes: range(4, 7),
  sizeName: 'Erased tiles',

  generate: (size, random) => ({
    erased: shuffled(range(1, 15), random)
      .slice(0, size)
      .sort((a, b) => a - b),
  }),

  question: ({ erased }) => ({
    text: `In how many ways can ${listed(erased.map(String))} be written on the erased tiles so that the board is unsolvable?`,
    conventions: `Each number is used once. ${saySolvedBoard()}`,
    pictures: [{ ...puzzlePicture(solvedBoard(4)), erased }],
    widget: countWidget,
  }),

  check: (instance, answer) => check(instance, plain(answer)),
  hints: (instance, answer) => hints(instance, plain(answer)),
  solve,
};
