import type { Kind } from '../../../../core/exercise/kind.ts';
import type { Played } from '../claim.ts';
import { drawBoard } from '../drawBoard.ts';
import type { Play } from '../play.ts';
import { type Misprint, twins } from '../twins.ts';

export const twinsAnyhow: Kind<Misprint, Played<Play>> = {
  ...twins,
  name: 'twinsAnyhow',
  title: 'Equal tiles, put in anyhow',
  version: 1,
  sizes: [3, 4],

  generate: (side, random) => ({ board: drawBoard(side, random, false), twin: 1, lost: 6 }),
};
