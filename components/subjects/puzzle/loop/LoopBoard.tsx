import type { JSX } from 'preact';
import { at, cellOf } from '../../../../src/core/math/grid.ts';
import { loopCells } from '../../../../src/subjects/puzzle/math/loop/loop.ts';
import { centreOf, unit } from '../../../kit/board/geometry.ts';
import { PuzzleBoard, type PuzzleBoardProps } from '../PuzzleBoard.tsx';
import { Route } from '../Route.tsx';
import { circuit, fourByFour } from './circuit.ts';
import { useRotation } from './useRotation.ts';
import './loop.css';

/** The 4×4 board with its loop, and the number of each place. `sixteen` numbers the blank's corner too. */
export function LoopBoard({ sixteen, ...props }: PuzzleBoardProps & { sixteen?: boolean }): JSX.Element {
  const holder = useRotation(props.board);
  return (
    <div class="loop-board" ref={holder}>
      <PuzzleBoard {...props}>
        <Route points={circuit} closed />
        {[...loopCells, ...(sixteen ? [16] : [])].map((cell, index) => {
          const where = cellOf(fourByFour, cell - 1);
          const { x, y } = centreOf(where);
          const { tone, strong } = props.look?.(at(props.board, where), where) ?? {};
          return (
            <text key={cell} class="place" data-on={strong ? tone : undefined} x={x - 0.4 * unit} y={y - 0.31 * unit}>
              {index + 1}
            </text>
          );
        })}
      </PuzzleBoard>
    </div>
  );
}
