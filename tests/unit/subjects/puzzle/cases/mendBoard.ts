import { joinTexts } from '../../../../../src/core/exercise/answerText.ts';
import { inversionsOf, upTo } from '../../../brute.ts';
import { isSolvable, rowsBelow, tilesOnly } from './boards.ts';

export function slips({ cells, columns }) {
  const isSound = isSolvable(cells);
  return {
    mendedASoundBoard: isSound ? '1 2' : undefined,
    miscounted: isSound ? undefined : 'solvable',
    countedTheBlank: isSound ? undefined : `${cells[cells.indexOf(0) + columns]} _`,
  };
}

export const size = 4;

export function candidates({ cells }) {
  const exchanges = upTo(16, 0).flatMap((a) =>
    upTo(a, 0).flatMap((b) => {
      const after = cells.map((tile) => (tile === a ? b : tile === b ? a : tile));
      return [[`${a} ${b}`, !isSolvable(cells) && isSolvable(after)]];
    }),
  );
  return [...exchanges, ['No exchange is needed', isSolvable(cells)]];
}

export function homeworkSlips({ cells, columns }) {
  const count = inversionsOf(tilesOnly(cells)) + (columns % 2 === 0 ? rowsBelow(cells) : 0);
  const isSound = isSolvable(cells);
  return {
    miscounted: joinTexts(isSound ? ['', 'solvable', '999'] : ['', 'solvable', `${count}`]),
    mendedASoundBoard: isSound ? joinTexts(['1 2', '', `${count}`]) : undefined,
  };
}
