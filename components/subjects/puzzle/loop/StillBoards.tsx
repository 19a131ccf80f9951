import type { JSX } from 'preact';
import type { Grid } from '../../../../src/core/math/grid.ts';
import { Panel } from '../../../kit/board/Panel.tsx';
import type { Tone } from '../../../kit/board/tone.ts';
import { LoopBoard } from './LoopBoard.tsx';

/** `astray` colours the tiles that are not in their own cells. */
type Props = { boards: Record<string, Grid>; astray?: Tone };

/** Boards to look at, each under its title, with the loop drawn on. */
export function StillBoards({ boards, astray }: Props): JSX.Element {
  return (
    <div class="panels two-boards">
      {Object.entries(boards).map(([title, board]) => (
        <Panel key={title} title={title}>
          <LoopBoard
            board={board}
            label={title}
            cellSize={3.5}
            look={(tile) => (board.cells[tile - 1] === tile ? undefined : { tone: astray })}
          />
        </Panel>
      ))}
    </div>
  );
}
