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
