import { upTo } from '../../../brute.ts';
import { tilesOnly } from './boards.ts';

function away(cells, tile) {
  const [side, at, home] = [Math.sqrt(cells.length), cells.indexOf(tile), (tile || cells.length) - 1];
  return Math.abs(Math.floor(at / side) - Math.floor(home / side)) + Math.abs((at % side) - (home % side));
}

export const slips = ({ cells }, answer) => ({
  countedTheBlank: `${Number(answer) + away(cells, 0)}`,
  countedTheMisplacedTiles: `${tilesOnly(cells).filter((tile) => away(cells, tile) > 0).length}`,
});

export const candidates = ({ cells }) =>
  upTo(40).map((n) => [`${n}`, n === upTo(8).reduce((total, tile) => total + away(cells, tile), 0)]);
