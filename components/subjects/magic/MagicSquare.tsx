import type { JSX } from 'preact';
import { at, type Grid } from '../../../src/core/math/grid.ts';
import { Board } from '../../kit/board/Board.tsx';
import { Sums, sumsMargin } from './Sums.tsx';

type Props = { square: Grid; label: string; blocks?: number; cellSize?: number };

/** A finished square with its sums. */
export function MagicSquare({ square, ...rest }: Props): JSX.Element {
  return (
    <Board shape={square} face={(cell) => ({ text: at(square, cell) })} margin={sumsMargin} {...rest}>
      <Sums square={square} />
    </Board>
  );
}
