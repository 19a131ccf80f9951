import { expose } from 'comlink';
import { countPiece } from '../math/queens/tuned/piecesOf.ts';

expose(countPiece);
