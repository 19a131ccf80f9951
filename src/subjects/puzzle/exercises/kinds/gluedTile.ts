import type { Kind } from '../../../../core/exercise/kind.ts';
import { drawExchanges, type Misprint, twins } from '../twins.ts';

export const gluedTile: Kind<Misprint> = {
  ...twins,
  name: 'gluedTile',
  title: 'A tile that may not move',
  version: 1,
  sizes: [4],

  generate(side, random) {
    // Half of the boards are impossible. The rest are even already, or have twins that are both free.
    const sort = random(4);
    const twin = sort === 3 ? 2 + random(side - 1) : 1;
    const lost = side + 1 + random(side * side - side - 1);
    return { board: drawExchanges(side, [twin, lost], sort === 2 ? 2 : 1, random), twin, lost, glued: true };
  },
};
