import { at, cellOf, type Grid } from '../../../core/math/grid.ts';
import { imageOf, type Symmetry, symmetriesOf } from '../../../core/math/symmetry.ts';
import { type Construction, construct, constructionFor } from './construct.ts';

export type Recognition = { construction: Construction; symmetry: Symmetry };

/** The symmetry that carries the book's square of this order to the given magic square, if there is one. */
export function recognise(square: Grid): Recognition | undefined {
  const model = construct(square.rows);
  const symmetry = symmetriesOf(square).find((candidate) =>
    model.cells.every((value, index) => at(square, imageOf(candidate, square, cellOf(square, index))) === value),
  );
  return symmetry && { construction: constructionFor(square.rows), symmetry };
}
