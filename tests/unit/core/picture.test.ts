import * as v from 'valibot';
import { expect, test } from 'vitest';
import { pictureSchema } from '../../../src/core/picture/schema.ts';
import { placementOf, queensPicture } from '../../../src/subjects/queens/notation/queensPicture.ts';

test('a picture from a cell or a file loses the fields that only the book may set', () => {
  const brought = { drawing: 'queens', columns: [2, 0], width: 1e9, others: 'many', chosen: 7 };
  expect(v.parse(pictureSchema, brought)).toEqual({ drawing: 'queens', columns: [2, 0] });
});

test('every placement on a 2×3 board comes back from its picture', () => {
  const cells = [1, 2].flatMap((row) => [1, 2, 3].map((column) => ({ row, column })));
  for (let bits = 0; bits < 2 ** cells.length; bits++) {
    const placement = { rows: 2, columns: 3, queens: cells.filter((_, index) => bits & (1 << index)) };
    expect(placementOf(queensPicture(placement))).toEqual(placement);
  }
});
