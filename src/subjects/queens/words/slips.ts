import { named } from '../../../core/words/named.ts';

export const queensSlips = named({
  anotherClass: 'Another class',
  columnBeforeRow: 'Column before row',
  countedTwice: 'Counted twice',
  givenQueenMoved: 'Given queen moved',
  missedAReflection: 'Missed a reflection',
  missedASafeSquare: 'Missed a safe square',
  missedATurn: 'Missed a turn',
  sharedColumn: 'Shared column',
  sharedDiagonal: 'Shared diagonal',
  sharedRow: 'Shared row',
  skippedARow: 'Skipped a row',
  solutionsForClasses: 'Solutions for classes',
  tooManyQueens: 'Too many queens',
  tooManySteps: 'Too many steps',
  triedASquareAgain: 'Tried a square again',
  wentBackTooFar: 'Went back too far',
  wrongCount: 'Wrong count',
});
