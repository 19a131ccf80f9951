// Builds the tables and solves the boards of a file, replaying every answer.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { solveShortest } from '../../src/index.ts';
import { goal } from '../../src/subjects/puzzle/math/goal.ts';
import { largeTools } from '../../src/subjects/puzzle/math/shortest/solveShortest.ts';
import { replay } from '../../src/subjects/puzzle/math/slide.ts';
import { timed } from '../timed.ts';

export type Instances = { instances: { board: number[]; optimal: number }[] };

export type KorfRun = { tables: number; search: number; peakBytes: number };

const shape = { rows: 4, columns: 4 };
const { instances }: Instances = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const boards = instances.map(({ board }) => ({ ...shape, cells: board }));

const tables = timed(() => largeTools()).seconds;
const { result: solutions, seconds: search } = timed(() => boards.map((board) => solveShortest(board)));
solutions.forEach((moves, index) => {
  assert.deepEqual(replay(boards[index], moves), goal(shape));
  assert.equal(moves.length, instances[index].optimal);
});
console.log(JSON.stringify({ tables, search, peakBytes: 1024 * process.resourceUsage().maxRSS } satisfies KorfRun));
