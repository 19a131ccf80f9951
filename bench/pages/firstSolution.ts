import assert from 'node:assert/strict';
import type { Page } from '@playwright/test';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { Grid } from '../../src/core/math/grid.ts';
import { writeGrid } from '../../src/core/notation/writeGrid.ts';
import { goal } from '../../src/subjects/puzzle/math/goal.ts';
import { shuffle } from '../../src/subjects/puzzle/math/shuffle.ts';
import { replay } from '../../src/subjects/puzzle/math/slide.ts';
import { median, type Row } from '../Row.ts';
import { timeUntil } from './timeUntil.ts';
import { wake } from './wake.ts';
import { withBook } from './withBook.ts';

const shape = { rows: 4, columns: 4 };

/** Seconds from pasting a board to the page's word that nothing is shorter. The answer is then replayed. */
async function timeSolution(page: Page, board: Grid): Promise<number> {
  const figure = page.locator('[data-figure="solver"]');
  await wake(figure);
  const field = figure.getByRole('textbox', { name: 'Board' });
  // The opening board's solution says the same, but gives way to a pending one in the first change to the figure.
  const solved = { selector: '.solver:not(:has([data-pending])) .outcome', pattern: 'No solution is shorter' };
  const elapsed = await timeUntil(figure, 'input', () => field.fill(writeGrid(board, '_')), solved);
  const moves = (await figure.locator('.tape').textContent()) ?? '';
  assert.deepEqual(replay(board, moves).cells, Array.from(goal(shape).cells), `${moves} does not solve the board.`);
  return elapsed / 1000;
}

export function firstSolution(boards = 21): Promise<Row[]> {
  const generator = mersenne(1879);
  const random = (): number => uniformInt(generator, 0, 2 ** 30 - 1) / 2 ** 30;
  return withBook(async ({ visit }) => {
    const times: number[] = [];
    while (times.length < boards) {
      const board = shuffle(shape, random);
      times.push(await visit('/puzzle/shortest/', (page) => timeSolution(page, board)));
    }
    return [
      {
        work: 'A first shortest solution of a random 4×4 in a fresh tab, tables included',
        figure: median(times),
        unit: 's',
        target: { atMost: 0.5 },
        detail: `the median of ${boards} boards, from ${Math.min(...times).toFixed(2)} to ${Math.max(...times).toFixed(2)} s`,
      },
    ];
  });
}
