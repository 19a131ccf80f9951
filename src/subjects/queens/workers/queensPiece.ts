import { expose } from 'comlink';
import { countPiece } from '../math/tuned/piecesOf.ts';

expose(countPiece);
