import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { toRows } from '../../../src/core/math/grid.ts';
import { bareGrid } from '../../../src/core/notation/bareGrid.ts';
import { construct } from '../../../src/subjects/magic/math/construct.ts';
import { readSquare } from '../../../src/subjects/magic/notation/readSquare.ts';
import { readPuzzle } from '../../../src/subjects/puzzle/notation/readPuzzle.ts';
import { upTo } from '../brute.ts';
import { holds } from '../seeded.ts';

const delimiters = [',', ', ', ' ', '\t', ';', ' ; '];

const margins = [
  (rows) => rows,
  (rows) => [upTo(rows[0].length), ...rows],
  (rows) => rows.map((row, index) => [index, ...row]),
  (rows) => rows.map((row) => [...row, row.reduce((a, b) => a + b)]),
  (rows) => [...rows, rows.reduce((totals, row) => totals.map((total, index) => total + row[index]))],
];

const slips = ['', '-0', '007', '-', '-4', '1 2', '1,5', '1 000', '2.5', '1e3', '1000000000001', '9'.repeat(400), 'x'];

const table = fc
  .tuple(
    fc.integer({ min: 4, max: 7 }),
    fc.array(fc.constantFrom(...margins), { maxLength: 3 }),
    fc.array(fc.tuple(fc.nat(3), fc.nat(3), fc.constantFrom(...slips)), { maxLength: 1 }),
    fc.constantFrom(...delimiters),
  )
  .map(([order, added, slipped, delimiter]) => {
    const rows = added.reduce((inner, add) => add(inner), toRows(construct(order)));
    for (const [row, column, slip] of slipped) rows[row][column] = slip;
    return rows.map((row) => row.join(delimiter)).join('\n');
  });

test.each(delimiters)('rows parted by %j take the short cut', (delimiter) => {
  const rows = toRows(construct(8));
  expect(toRows(bareGrid(rows.map((row) => row.join(delimiter))))).toEqual(rows);
});

test('a table reads the same by the short cut as under a title, which rules that out', () => {
  holds(
    fc.property(table, fc.constantFrom(readSquare, readPuzzle), (text, read) => {
      const [bare, titled] = [read(text), read(`Title\n${text}`)];
      expect([bare.value, bare.problem, bare.notes]).toEqual([titled.value, titled.problem, titled.notes?.slice(1)]);
    }),
    1000,
  );
});
