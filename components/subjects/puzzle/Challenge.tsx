import type { JSX } from 'preact';
import * as v from 'valibot';
import { at, type Cell, type Grid, indexOf, sameCell } from '../../../src/core/math/grid.ts';
import { whole } from '../../../src/core/storage/schemas.ts';
import { cellsHolding, neighbour, type Slide } from '../../../src/subjects/puzzle/math/slide.ts';
import { sayFixed, sayHowToPlay, sayHowToPlayTwo } from '../../../src/subjects/puzzle/words/play.ts';
import type { Face } from '../../kit/board/Board.tsx';
import { Panel } from '../../kit/board/Panel.tsx';
import { Button } from '../../kit/controls/Button.tsx';
import { Choice } from '../../kit/controls/Choice.tsx';
import { useLinked } from '../../kit/share/useLinked.ts';
import { Game } from './Game.tsx';
import { PuzzleBoard } from './PuzzleBoard.tsx';
import { useLifting } from './useLifting.ts';
import { useLinkedBoard } from './useLinkedBoard.ts';
import { usePlay } from './usePlay.ts';

type Props = {
  start: Grid;
  /** One goal, or several to choose from by name. */
  goals: { name?: string; board: Grid }[];
  /** The cell of a tile that may not move. */
  fixed?: Cell;
  /** Lets the reader set another start. */
  editable?: boolean;
};

/** A board to be slid into a goal that stands beside it. Tiles that match the goal are green. */
export function Challenge({ start: opening, goals, fixed, editable }: Props): JSX.Element {
  const [start, setStart] = useLinkedBoard('start', opening);
  const [chosen, choose] = useLinked('goal', 0, whole(0, goals.length - 1));
  const [editing, setEditing] = useLinked('editing', false, v.boolean());
  const target = goals[chosen].board;
  const play = usePlay(start);
  const { board } = play;
  const exchange = useLifting(board, setStart);
  const done = Array.from(board.cells).every((tile, cell) => tile === target.cells[cell]);
  const hasTwoBlanks = cellsHolding(board, 0).length > 1;

  const movesFixed = ({ blank, direction }: Slide): boolean =>
    fixed !== undefined && neighbour(board, indexOf(board, blank), direction) === indexOf(board, fixed);
  function look(tile: number, cell: Cell): Face {
    if (fixed && sameCell(cell, fixed)) return { tone: 'current', strong: true, spoken: `${tile}, fixed` };
    return tile === at(target, cell) ? { tone: 'holds' } : {};
  }
  const instructions = hasTwoBlanks ? sayHowToPlayTwo : `${fixed ? sayFixed : ''} ${sayHowToPlay}`;

  return (
    <Game
      play={play}
      done={done}
      sentence={editing ? exchange.sentence : !done && instructions}
      buttons={
        editable && (
          <Button pressed={editing} onPress={() => setEditing(!editing)}>
            Edit
          </Button>
        )
      }
    >
      {goals.length > 1 && (
        <div class="buttons">
          <Choice among={[...goals.keys()]} chosen={chosen} onChoose={choose} nameOf={(index) => goals[index].name} />
        </div>
      )}
      <div class="panels abreast">
        <Panel title="Your board">
          {editing ? (
            <PuzzleBoard board={board} {...exchange.picking} />
          ) : (
            <PuzzleBoard board={board} look={look} onSlide={(slides) => slides.some(movesFixed) || play.play(slides)} />
          )}
        </Panel>
        <Panel title="Goal">
          <div class="goal">
            <PuzzleBoard board={target} label="Goal" cellSize={2.2} />
          </div>
        </Panel>
      </div>
    </Game>
  );
}
