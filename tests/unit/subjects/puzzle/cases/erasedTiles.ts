import { joinTexts } from '../../../../../src/core/exercise/answerText.ts';
import { permutationsOf, upTo } from '../../../brute.ts';
import { isSolvable, solvedCells } from './boards.ts';

export const slips = (_, answer) => ({
  countedEveryFilling: `${2 * answer}`,
  onlyTheSolvedBoard: `${2 * answer - 1}`,
});

export function candidates({ erased }) {
  const boards = permutationsOf(erased).map((order) =>
    solvedCells(16).map((tile) => order[erased.indexOf(tile)] ?? tile),
  );
  return upTo(30, 0).map((n) => [`${n}`, n === boards.filter((cells) => !isSolvable(cells)).length]);
}

/** Of the numbers in order, and with the last two exchanged, just one way is solvable. */
export function homeworkSlips({ erased, board: { cells } }, answer) {
  const places = cells.filter((tile) => erased.includes(tile));
  const solvable = [erased, [...erased.slice(0, -2), ...erased.slice(-2).reverse()]].find((way) =>
    isSolvable(cells.map((tile) => way[places.indexOf(tile)] ?? tile)),
  );
  return { wrongBoard: joinTexts([answer.split(' ')[0], solvable.join(' ')]) };
}
