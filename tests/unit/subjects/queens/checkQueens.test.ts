import { expect, test } from 'vitest';
import { attackPairs } from '../../../../src/subjects/queens/math/attackPairs.ts';
import { checkQueens } from '../../../../src/subjects/queens/math/checkQueens.ts';
import { fromColumns } from '../../../../src/subjects/queens/math/placement.ts';
import { symmetryClass } from '../../../../src/subjects/queens/math/symmetryClass.ts';
import { saySmallBoard } from '../../../../src/subjects/queens/words/board.ts';
import { classes8 } from '../../../known/queens.ts';
import { attackingPairs, upTo } from '../../brute.ts';

test('the attacks among five queens, one in each row, are those found by trying all pairs', () => {
  for (const code of upTo(5 ** 5, 0)) {
    const columns = upTo(5, 0).map((row) => (Math.floor(code / 5 ** row) % 5) + 1);
    const { ok, findings } = checkQueens(fromColumns(columns));
    expect(findings.map(({ places }) => places.map(({ row }) => row)).sort()).toEqual(attackingPairs(columns));
    expect(ok).toBe(findings.length === 0);
  }
});

test('each attack names its line', () => {
  const queens = [1, 2].flatMap((row) => [1, 2].map((column) => ({ row, column })));
  const { findings } = checkQueens({ rows: 2, columns: 2, queens });
  expect(findings.map(({ line, kind }) => line ?? kind)).toEqual([
    'row',
    'column',
    'rising',
    'row',
    'column',
    'falling',
    'wrongCount',
  ]);
});

test('all attacks are counted, and the first hundred listed', () => {
  const { attacks, findings, omitted } = checkQueens(fromColumns(upTo(100_000)));
  expect([attacks, findings.length, omitted]).toEqual([4_999_950_000, 100, 4_999_949_900]);
});

test('a queen off the board is a finding', () => {
  expect(checkQueens(fromColumns([2, 4, 1, 9])).findings).toEqual([
    { kind: 'offBoard', places: [{ row: 4, column: 9 }] },
  ]);
});

test('an oblong board takes as many queens as its shorter side', () => {
  const placement = { ...fromColumns([1, 3]), columns: 3 };
  expect(checkQueens(placement).ok).toBe(true);
  expect(symmetryClass(placement)).toEqual({
    members: [
      [1, 3],
      [3, 1],
    ],
    fixedBy: ['halfTurn'],
  });
});

test('the twelve classes of eight queens have their known sizes, and hold the 92 solutions', () => {
  const all = new Set();
  for (const { representative, size } of classes8) {
    const { members, fixedBy } = symmetryClass(fromColumns(representative));
    expect([members[0], members.length]).toEqual([representative, size]);
    expect(fixedBy).toEqual(size === 4 ? ['halfTurn'] : []);
    for (const member of members) {
      expect(attackingPairs(member)).toEqual([]);
      expect(symmetryClass(fromColumns(member)).members).toEqual(members);
      all.add(member.join());
    }
  }
  expect(all.size).toBe(92);
});

test('a small board is said whole, with the rows that attack each other', () => {
  const said = (columns) => saySmallBoard(columns, attackPairs(fromColumns(columns)));
  expect(said([2, 4, 1, 3])).toBe('Queens in columns 2, 4, 1, 3. No attacks.');
  expect(said([1, 3, 2])).toBe('Queens in columns 1, 3, 2. Attacks: rows 2 and 3.');
});
