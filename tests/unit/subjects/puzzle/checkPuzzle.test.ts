import { expect, test } from 'vitest';
import { checkPuzzle } from '../../../../src/subjects/puzzle/math/checkPuzzle.ts';
import { inversionsOf, permutationsOf, upTo } from '../../brute.ts';

test('the inversions are those of the tiles in reading order, without the blank', () => {
  for (const cells of permutationsOf(upTo(6, 0))) {
    expect(checkPuzzle({ rows: 3, columns: 2, cells }).parity.inversions).toBe(inversionsOf(cells.filter(Boolean)));
  }
});

test('Loyd’s board has one inversion in reading order', () => {
  const { findings, parity } = checkPuzzle({ rows: 4, columns: 4, cells: [...upTo(13), 15, 14, 0] });
  expect(findings).toEqual([{ kind: 'unsolvable', total: 1 }]);
  expect(parity).toEqual({ inversions: 1, blank: { row: 4, column: 4 }, rowsBelowBlank: 0, total: 1 });
});

test('a board with the wrong tiles gets no parity', () => {
  const { findings, parity } = checkPuzzle({ rows: 2, columns: 2, cells: [1, 1, 7, 0] });
  expect(findings.map(({ kind, value }) => `${kind} ${value}`)).toEqual([
    'repeated 1',
    'outOfRange 7',
    'missing 2',
    'missing 3',
  ]);
  expect(parity).toBeUndefined();
});
