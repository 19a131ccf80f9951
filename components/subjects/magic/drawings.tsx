import type { JSX } from 'preact';
import { fromRows } from '../../../src/core/math/grid.ts';
import type { DrawingProps, Drawings } from '../../kit/board/drawing.ts';
import { GridDrawing } from '../../kit/board/GridDrawing.tsx';
import { Sums, sumsMargin } from './Sums.tsx';

function SquareDrawing(props: DrawingProps<'square'>): JSX.Element {
  const { rows, target } = props.picture;
  return (
    <GridDrawing {...props} label={props.label ?? `Square of order ${rows.length}`} margin={sumsMargin}>
      <Sums square={fromRows(rows)} target={target} wrong={target === undefined ? 'muted' : 'conflict'} />
    </GridDrawing>
  );
}

export const drawings: Drawings = { square: SquareDrawing };
