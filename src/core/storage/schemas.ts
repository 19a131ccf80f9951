import * as v from 'valibot';
import type { Cell, Shape } from '../math/grid.ts';

export type Schema<Value> = v.GenericSchema<unknown, Value>;

export function whole(least: number, most = Number.MAX_SAFE_INTEGER): Schema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export function cellOn({ rows, columns }: Shape): Schema<Cell> {
  return v.object({ row: whole(1, rows), column: whole(1, columns) });
}

export function rearrangementOf(numbers: ArrayLike<number>): Schema<number[]> {
  const sorted = (list: ArrayLike<number>): string => Array.from(list).sort().join();
  return v.pipe(
    v.array(v.number()),
    v.check((list) => sorted(list) === sorted(numbers)),
  );
}
