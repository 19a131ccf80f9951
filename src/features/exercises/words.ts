import { counted } from '../../core/words/phrases.ts';

export const sayTally = (right: number, all: number): string => `${right} of ${counted(all, 'exercise')} right`;

export const sayImported = (count: number): string =>
  `Work on ${counted(count, 'exercise')} was merged with what was here.`;

export const sayFileTooLarge = (limit: number): string =>
  `This file is larger than ${limit / 2 ** 20} MB, so it is not a file of progress.`;
