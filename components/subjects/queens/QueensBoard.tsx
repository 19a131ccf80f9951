import type { JSX } from 'preact';
import { type Cell, indexOf } from '../../../src/core/math/grid.ts';
import type { Placement } from '../../../src/subjects/queens/math/placement.ts';
import { sayQueenSquare } from '../../../src/subjects/queens/words/squares.ts';
import { Board, type BoardProps } from '../../kit/board/Board.tsx';
import { centreOf } from '../../kit/board/geometry.ts';
import { Rulers, rulersMargin } from '../../kit/board/Rulers.tsx';
import type { Tone } from '../../kit/board/tone.ts';
import { Queens } from './Queens.tsx';

type Props = Pick<BoardProps, 'label' | 'face' | 'blocks' | 'cellSize' | 'onPick' | 'thumbnail' | 'children'> & {
  placement: Placement;
  /** Each pair is joined by a red line, and a queen at either end is red. */
  attacks?: [Cell, Cell][];
  toneOf?: (queen: Cell) => Tone | undefined;
  /** A queen slides when her key stays the same. By default the key is her square, and none slides. */
  keyOf?: (queen: Cell, index: number) => number;
  rulers?: boolean;
};

/** A chessboard of any shape, with queens on it. */
export function QueensBoard(props: Props): JSX.Element {
  const { placement, attacks = [], toneOf, keyOf, rulers, face, children, cellSize = 2.6, ...board } = props;
  const place = (cell: Cell): number => indexOf(placement, cell);
  const held = new Set(placement.queens.map(place));
  const attacked = new Set(attacks.flat().map(place));
  return (
    <Board
      {...board}
      shape={placement}
      chequered
      cellSize={cellSize}
      margin={rulers ? rulersMargin : undefined}
      face={(cell) => ({ spoken: sayQueenSquare(held.has(place(cell)), attacked.has(place(cell))), ...face?.(cell) })}
    >
      {rulers && <Rulers shape={placement} />}
      {children}
      {attacks.map((pair) => {
        const [from, to] = pair.map(centreOf);
        return <path key={pair.map(place).join()} class="attack" d={`M${from.x} ${from.y}L${to.x} ${to.y}`} />;
      })}
      <Queens
        queens={placement.queens.map((cell, index) => ({
          key: keyOf?.(cell, index) ?? place(cell),
          cell,
          tone: toneOf?.(cell) ?? (attacked.has(place(cell)) ? 'conflict' : undefined),
        }))}
      />
    </Board>
  );
}
