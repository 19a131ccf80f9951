import type { Shape } from '../../../src/core/math/grid.ts';

/** Tests for `Linked`. They are not schemas, because every page that has a figure would then load the schema library. */
export type Test = (value: unknown) => boolean;

export function isWhole(least: number, most: number): Test {
  return (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
}

export function isOneOf(choices: readonly unknown[]): Test {
  return (value) => choices.includes(value);
}

export const isFlag: Test = (value) => typeof value === 'boolean';

export const isText: Test = (value) => typeof value === 'string';

export function isListOf(test: Test, length?: number): Test {
  return (value) => Array.isArray(value) && value.length === (length ?? value.length) && value.every(test);
}

export function hasFields(tests: Record<string, Test>): Test {
  return (value) => Object.entries(tests).every(([key, test]) => test(Object(value)[key]));
}

export function isCellOf({ rows, columns }: Shape): Test {
  return hasFields({ row: isWhole(1, rows), column: isWhole(1, columns) });
}

export function isRearrangementOf(numbers: ArrayLike<number>): Test {
  const sorted = (list: ArrayLike<unknown>): string => JSON.stringify(Array.from(list).sort());
  return (value) => Array.isArray(value) && sorted(value) === sorted(numbers);
}
