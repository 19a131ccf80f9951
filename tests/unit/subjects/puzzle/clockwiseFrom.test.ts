import { expect, test } from 'vitest';
import { clockwiseFrom } from '../../../../src/subjects/puzzle/math/clockwiseFrom.ts';
import { slide } from '../../../../src/subjects/puzzle/math/slide.ts';
import { permutationsOf, upTo } from '../../brute.ts';

const block = (cells) => ({ rows: 2, columns: 3, cells });

test('the bottom row is read from right to left, and the blank is skipped', () => {
  expect(clockwiseFrom(block([1, 2, 3, 4, 0, 5]), 3)).toEqual([3, 5, 4, 1, 2]);
});

test('on every block, only the short cut changes the clockwise order', () => {
  for (const cells of permutationsOf(upTo(6, 0))) {
    for (const direction of 'UDLR') {
      const next = slide(block(cells), direction);
      if (!next) continue;
      const isShortCut = 'UD'.includes(direction) && cells.indexOf(0) % 3 === 1;
      expect(String(clockwiseFrom(next, 1)) !== String(clockwiseFrom(block(cells), 1))).toBe(isShortCut);
    }
  }
});
