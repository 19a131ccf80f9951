export { goalBoard, legalMoves, slide } from './core/library/boards.ts';
export { type Check, checkMagic, checkPermutation, checkPuzzle, checkQueens } from './core/library/checks.ts';
export { fromCycles, toCycles } from './core/library/cycles.ts';
export { fromRows, toRows } from './core/library/grids.ts';
export { allPermutations, allQueens, range } from './core/library/lists.ts';
export {
  backtrack,
  diagonalWalk,
  expandBlocks,
  fillMarkSwap,
  mergeCount,
  neighbourSort,
} from './core/library/playable.ts';
export type { Grid } from './core/math/grid.ts';
export * as draw from './core/picture/draw.ts';
export type { Picture } from './core/picture/schema.ts';
export { magicConstant, magicSquare } from './subjects/magic/library.ts';
export { compose, countInversions, inverse, sign } from './subjects/permutation/library.ts';
export { solveByLoop, solveByRows, solveShortest } from './subjects/puzzle/library.ts';
export { countQueens } from './subjects/queens/library.ts';
