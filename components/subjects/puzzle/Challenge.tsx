import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at, type Cell, type Grid, indexOf, sameCell } from '../../../src/core/math/grid.ts';
import { cellsHolding, neighbour, type Slide } from '../../../src/subjects/puzzle/math/slide.ts';
import { sayFixed, sayHowToPlay, sayHowToPlayTwo } from '../../../src/subjects/puzzle/words/play.ts';
import type { Face } from '../../kit/board/Board.tsx';
import { Panel } from '../../kit/board/Panel.tsx';
import { Button } from '../../kit/controls/Button.tsx';
import { isFlag, isRearrangementOf, isWhole } from '../../kit/share/accept.ts';
import { Linked } from '../../kit/share/Linked.tsx';
import { Game } from './Game.tsx';
import { PuzzleBoard } from './PuzzleBoard.tsx';
import { useExchange } from './useExchange.ts';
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
  const [start, setStart] = useState(opening);
  const [chosen, choose] = useState(0);
  const [editing, setEditing] = useState(false);
  const target = goals[chosen].board;
  const play = usePlay(start);
  const { board } = play;
  const exchange = useExchange(board, setStart);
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
      <Linked
        name="start"
        value={Array.from(start.cells)}
        accepts={isRearrangementOf(opening.cells)}
        onRestore={(cells) => setStart({ ...opening, cells })}
      />
      <Linked name="goal" value={chosen} accepts={isWhole(0, goals.length - 1)} onRestore={choose} />
      <Linked name="editing" value={editing} accepts={isFlag} onRestore={setEditing} />
      {goals.length > 1 && (
        <div class="buttons">
          {goals.map(({ name }, index) => (
            <Button key={name} pressed={index === chosen} onPress={() => choose(index)}>
              {name}
            </Button>
          ))}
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
