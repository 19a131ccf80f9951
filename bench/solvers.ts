import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { published } from '../src/subjects/queens/math/published.ts';
import { inFreshProcess } from './inFreshProcess.ts';
import { median, type Row } from './Row.ts';
import { type Pair, ratioRow } from './ratioRow.ts';
import type { Instances, KorfRun } from './runs/korf.ts';
import { timed } from './timed.ts';
import { withBaseline } from './withBaseline.ts';

const rounds = 5;

export function measurePuzzle(folder: string): Row[] {
  const file = join(folder, 'data', 'korf100.json');
  const { instances }: Instances = JSON.parse(readFileSync(file, 'utf8'));
  const input = instances.map(({ board }) => board.join(' ')).join('\n');
  const runs = withBaseline(folder, 'puzzle', (program) =>
    Array.from({ length: rounds }, () => {
      // The baseline prints the lengths, and then "tables SECONDS search SECONDS".
      const numbers = execFileSync(program, { input, encoding: 'utf8' }).trim().split(/\s+/).map(Number);
      const [, tables, , search] = numbers.splice(-4);
      assert.deepEqual(
        numbers,
        instances.map(({ optimal }) => optimal),
      );
      return { baseline: { tables, search }, ours: inFreshProcess<KorfRun>('korf', file) };
    }),
  );
  const pairsOf = (part: 'tables' | 'search'): Pair[] =>
    runs.map(({ ours, baseline }) => ({ ours: ours[part], baseline: baseline[part] }));
  return [
    ratioRow('Korf’s 100 boards: search', pairsOf('search'), 1.3),
    ratioRow('Korf’s 100 boards: tables', pairsOf('tables'), 0.2),
    {
      work: 'Korf’s 100 boards: memory',
      figure: median(runs.map(({ ours }) => ours.peakBytes)) / 1e6,
      unit: 'MB',
      target: { atMost: 150 },
      detail: 'the peak of the whole process, Node included',
    },
  ];
}

export function measureQueens(folder: string): Row[] {
  const order = 16;
  const solutions = Number(published.find(({ n }) => n === order)?.solutions);
  const pairs = withBaseline(folder, 'queens', (program) =>
    Array.from({ length: rounds }, (): Pair => {
      const baseline = timed(() => Number(execFileSync(program, [String(order)])));
      const ours = inFreshProcess<typeof baseline>('queens', String(order));
      assert.deepEqual([baseline.result, ours.result], [solutions, solutions]);
      return { ours: ours.seconds, baseline: baseline.seconds };
    }),
  );
  return [ratioRow(`Counting ${order} queens, one thread`, pairs, 0.6)];
}

export function measureMagic(): Row[] {
  return ['2000', '2001', '2002'].map((order) =>
    ratioRow(`The magic square of order ${order}`, inFreshProcess('magic', order), 2),
  );
}

export function measureInversions(): Row[] {
  return [ratioRow('Inversions of a million entries', inFreshProcess('inversions'), 1.2)];
}
