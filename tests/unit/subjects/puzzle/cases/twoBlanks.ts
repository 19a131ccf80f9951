import { upTo } from '../../../brute.ts';
import { wordsOver } from '../../permutation/cases/rows.ts';
import { played } from './boards.ts';

export const slips = (_, answer) => ({
  unfinished: answer.split(' ').slice(0, -1).join(' '),
  gaveUpTooSoon: 'It can’t be done',
});

/** The board after a slide such as 5 or 5U, or nothing unless there is just one such slide. */
function slid(cells, move) {
  const boards = upTo(9, 0)
    .filter((blank) => cells?.[blank] === 0)
    .flatMap((blank) =>
      [...(move[1] ?? 'UDLR')]
        .map((letter) => played(cells, letter, blank))
        .filter((next) => next?.[blank] === Number(move[0])),
    );
  return boards.length === 1 ? boards[0] : undefined;
}

export const seeds = 2;

export const candidates = ({ start }, answer) =>
  wordsOver(
    upTo(7).flatMap((tile) => ['', ...'UDLR'].map((letter) => tile + letter)),
    2,
  )
    .map((ending) => [...answer.split(' ').slice(0, -2), ...ending])
    .map((moves) => [moves.join(' '), moves.reduce(slid, start.cells)?.join('') === '123456700']);
