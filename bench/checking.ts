import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { construct } from '../src/subjects/magic/math/construct.ts';
import { inFreshProcess } from './inFreshProcess.ts';
import { median, type Row } from './Row.ts';
import type { Run } from './runs/checking.ts';

/** The first has a tenth of the cells of the second. */
const orders = [632, 2000];
const rounds = 5;

type Case = { name: string; isMagic: boolean; title: string };

/** A title rules out the short cut for bare numbers, so the two cases take the reader's two paths. */
const cases: Case[] = [
  { name: 'a magic square', isMagic: true, title: '' },
  { name: 'a wrong square under a title', isMagic: false, title: 'My square\n' },
];

function* linesOf(order: number, { isMagic, title }: Case): Generator<string> {
  const { cells } = construct(order);
  if (!isMagic) cells[5] = cells[cells.length - 7];
  yield title;
  for (let start = 0; start < cells.length; start += order) yield `${cells.subarray(start, start + order).join()}\n`;
}

async function measure(which: Case, folder: string, idleBytes: number): Promise<Row[]> {
  const fileOf = (order: number): string => join(folder, `${order}.csv`);
  for (const order of orders) await writeFile(fileOf(order), linesOf(order, which));
  const runs: Run[] = [];
  for (let round = 0; round < rounds; round++) {
    for (const order of orders) {
      const found = inFreshProcess<Run>('checking', fileOf(order));
      if (found.ok !== which.isMagic || found.order !== order) {
        throw new Error(`The checker is wrong about ${which.name}, of order ${order}.`);
      }
      runs.push(found);
    }
  }
  const rowOf = (what: string, unit: string, amount: (run: Run) => number): Row => {
    const [small, large] = orders.map((order) => median(runs.filter((each) => each.order === order).map(amount)));
    return {
      work: `Reading and checking ${which.name}: ${what}`,
      figure: large / small,
      unit: '×',
      target: { atMost: 12 },
      detail: `${large.toFixed(0)} ${unit} at order ${orders[1]}, ${small.toFixed(0)} ${unit} at order ${orders[0]}`,
    };
  };
  return [rowOf('time', 'ms', ({ ms }) => ms), rowOf('memory', 'MB', ({ bytes }) => (bytes - idleBytes) / 1e6)];
}

/** How the cost of checking a CSV file grows with ten times the cells. Memory is the peak above an idle process's. */
export async function measureChecking(): Promise<Row[]> {
  const folder = await mkdtemp(join(tmpdir(), 'permutarium-'));
  try {
    const idle = Array.from({ length: rounds }, () => inFreshProcess<Run>('checking').bytes);
    const rows: Row[] = [];
    for (const which of cases) rows.push(...(await measure(which, folder, median(idle))));
    return rows;
  } finally {
    await rm(folder, { recursive: true });
  }
}
