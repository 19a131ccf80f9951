import { endings, slidingSlips, solvedCells } from '../boards.ts';
import { same } from '../rows.ts';

export const slips = (_, answer) => slidingSlips(answer);

export const candidates = ({ start }, answer) => endings(start.cells, answer, (cells) => same(cells, solvedCells(9)));
