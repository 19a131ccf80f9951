import type { Kind } from '../../../../core/exercise/kind.ts';
import type { Played } from '../claim.ts';
import type { Play } from '../play.ts';
import { drawExchanges, type Misprint, twins } from '../twins.ts';

export const twinTiles: Kind<Misprint, Played<Play>> = {
  ...twins,
  name: 'twinTiles',
  title: 'Two equal tiles',
  version: 1,
  sizes: [3, 4],

  generate(side, random) {
    const twin = 1 + random(side);
    const lost = side + 1 + random(side * side - side - 1);
    return { board: drawExchanges(side, [twin, lost], 1, random), twin, lost };
  },
};
