import type { Cell } from '../../../core/math/grid.ts';
import type { PictureOf } from '../../../core/picture/picture.ts';
import { fromColumns, inReadingOrder, type Placement } from '../math/placement.ts';

export function queensPicture({ rows, columns: width, queens }: Placement): PictureOf<'queens'> {
  const columns = new Array<number>(rows).fill(0);
  const others: Cell[] = [];
  for (const queen of queens) {
    if (columns[queen.row - 1] === 0) columns[queen.row - 1] = queen.column;
    else others.push(queen);
  }
  return { drawing: 'queens', columns, width, others };
}

export function placementOf({ columns, width = columns.length, others = [] }: PictureOf<'queens'>): Placement {
  const firsts = fromColumns(columns).queens.filter(({ column }) => column > 0);
  return { rows: columns.length, columns: width, queens: inReadingOrder([...firsts, ...others]) };
}
