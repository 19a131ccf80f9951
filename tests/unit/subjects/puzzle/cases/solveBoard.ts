import { same } from '../../permutation/cases/rows.ts';
import { endings, slidingSlips, solvedCells } from './boards.ts';

export const slips = (_, answer) => slidingSlips(answer);

export const candidates = ({ start }, answer) => endings(start.cells, answer, (cells) => same(cells, solvedCells(9)));
