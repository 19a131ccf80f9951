import { expect, test } from 'vitest';
import { fromRows } from '../../../../src/core/math/grid.ts';
import { checkMagic } from '../../../../src/subjects/magic/math/checkMagic.ts';
import { recognise } from '../../../../src/subjects/magic/math/recognise.ts';
import { squares } from '../../../known/magic.ts';
import { folded, hasEqualSums, isNormalMagic, upTo } from '../../brute.ts';

const check = (...cells) => checkMagic(fromRows(folded(cells)));
const pairsOf = (count) => upTo(count, 0).flatMap((a) => upTo(a, 0).map((b) => [a, b]));
const exchanged = (cells, [a, b]) => cells.with(a, cells[b]).with(b, cells[a]);

/** Every square one or two exchanges away from a magic one; of the larger, a spread of them. */
function spoiled(order, stride) {
  const cells = squares[order].flat();
  const pairs = pairsOf(cells.length);
  const once = pairs.map((pair) => exchanged(cells, pair));
  const twice = once.flatMap((next) => pairs.map((pair) => exchanged(next, pair)));
  return [...once, ...twice.filter((_, index) => index % stride === 0)];
}

test('the verdict and the mending exchange agree with trying every pair', () => {
  for (const cells of [...spoiled(3, 1), ...spoiled(4, 17), ...spoiled(5, 701)]) {
    const n = Math.sqrt(cells.length);
    const { ok, findings } = check(...cells);
    expect(ok).toBe(isNormalMagic(folded(cells)));
    const mends = (pair) => hasEqualSums(folded(exchanged(cells, pair)));
    const found = findings.find(({ kind }) => kind === 'exchange');
    expect(found !== undefined).toBe(!ok && pairsOf(cells.length).some(mends));
    if (found) expect(mends(found.places.map(({ row, column }) => (row - 1) * n + column - 1))).toBe(true);
  }
});

test('a wrong line is named with its sum', () => {
  expect(check(2, 4, 9, 6, 8, 1, 7, 3, 5)).toMatchObject({
    semiMagic: true,
    findings: [{ kind: 'wrongSum', line: { kind: 'antiDiagonal' }, expected: 15, found: 24 }],
  });
});

test('rows and columns that agree are semi-magic, whatever their sum', () => {
  expect(check(5, 0, 0, 0, 5, 0, 0, 0, 5)).toMatchObject({ semiMagic: true, target: 5, wrongLines: 1 });
  expect(check(1, 2, 2, 1)).toMatchObject({ semiMagic: true, target: 3, wrongLines: 2 });
  expect(check(1, 2, 3, 4, 5, 6, 7, 8, 9).semiMagic).toBe(false);
});

test('one mistyped number spoils only its own lines', () => {
  const { findings } = check(8, 1, 6, 3, 5, 70, 4, 9, 2);
  expect(findings).toMatchObject([
    { line: { kind: 'row', number: 2 }, expected: 15 },
    { line: { kind: 'column', number: 3 }, expected: 15 },
    { kind: 'outOfRange', value: 70, places: [{ row: 2, column: 3 }] },
    { kind: 'missing', value: 7 },
  ]);
});

test('Dürer’s square is associative, and the square of Khajuraho is pandiagonal', () => {
  const durer = [16, 3, 2, 13, 5, 10, 11, 8, 9, 6, 7, 12, 4, 15, 14, 1];
  const khajuraho = [7, 12, 1, 14, 2, 13, 8, 11, 16, 3, 10, 5, 9, 6, 15, 4];
  expect(check(...durer)).toMatchObject({ ok: true, associative: true, pandiagonal: false });
  expect(check(...khajuraho)).toMatchObject({ ok: true, associative: false, pandiagonal: true });
  expect(recognise(fromRows(folded(khajuraho)))).toBeUndefined();
});

test('a single cell is magic, and no more is claimed of it', () => {
  expect(check(1)).toMatchObject({ ok: true, associative: false, pandiagonal: false });
});

test.each([
  [5, 'odd'],
  [8, 'doublyEven'],
  [6, 'singlyEven'],
])('the square of order %i is recognised under each symmetry', (order, construction) => {
  const turn = (rows) => rows.map((_, column) => rows.map((row) => row[column]).reverse());
  const mirror = (rows) => rows.map((row) => row.toReversed());
  const rows = squares[order];
  const images = {
    identity: rows,
    quarterTurn: turn(rows),
    halfTurn: turn(turn(rows)),
    threeQuarterTurn: turn(turn(turn(rows))),
    leftRight: mirror(rows),
    topBottom: rows.toReversed(),
    mainDiagonal: mirror(turn(rows)),
    antiDiagonal: turn(rows).toReversed(),
  };
  for (const [symmetry, image] of Object.entries(images)) {
    expect(recognise(fromRows(image))).toEqual({ construction, symmetry });
  }
});

test('many faults are counted, and the first of them listed', () => {
  const { findings, omitted } = check(...new Array(400).fill(1));
  expect(findings.filter(({ kind }) => kind === 'missing')).toHaveLength(100);
  expect(findings.length + omitted).toBe(1 + 399);
});
