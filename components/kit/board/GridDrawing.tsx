import type { ComponentChildren, JSX } from 'preact';
import { at, type Cell, fromRows, indexOf } from '../../../src/core/math/grid.ts';
import { Band } from './Band.tsx';
import { Board, type Face, type Margin } from './Board.tsx';
import { type DrawingProps, markedFace, toneAt } from './drawing.ts';
import { Rulers, rulersMargin } from './Rulers.tsx';

type Props = DrawingProps<'grid' | 'square'> & { margin?: Margin; children?: ComponentChildren };

/** More rings than this would hide the numbers. */
const mostBands = 2;

/** Any rectangle of numbers. The children are drawn over it. */
export function GridDrawing(props: Props): JSX.Element {
  const { picture, setting, marks, margin, onPick, children } = props;
  const { rows, gaps = picture.drawing === 'square', blocks } = picture;
  const grid = fromRows(rows);
  const isList = picture.drawing === 'grid' && picture.list;
  const isRuled = !isList && (setting === 'question' || setting === 'report');
  const sizes = { question: Math.min(2.8, 21 / grid.columns), aside: 2, report: isList ? 2.6 : 3, cell: 2.4 };
  const lit = new Set(picture.marked);
  const bands = marks.flatMap(({ lines = [], tone }) => lines.map(([from, to]) => ({ from, to, tone })));

  function face(cell: Cell): Face {
    const value = gaps && at(grid, cell) === 0 ? undefined : at(grid, cell);
    return markedFace(value, lit.has(indexOf(grid, cell)) ? 'attention' : toneAt(cell, props));
  }
  return (
    <Board
      shape={grid}
      label={props.label ?? `Grid of ${grid.rows} by ${grid.columns}`}
      face={face}
      digits={Math.max(...rows.flat().map((value) => String(value).length))}
      blocks={blocks}
      margin={{ ...(isRuled && rulersMargin), ...margin }}
      cellSize={sizes[setting]}
      onPick={onPick}
    >
      {isRuled && <Rulers shape={grid} />}
      {bands.length <= mostBands && bands.map((band, index) => <Band key={index} {...band} />)}
      {children}
    </Board>
  );
}
