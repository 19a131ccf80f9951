import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { at, type Cell, type Grid } from '../../../src/core/math/grid.ts';
import { fillings } from '../../../src/subjects/puzzle/math/fillings.ts';
import { isSolved } from '../../../src/subjects/puzzle/math/goal.ts';
import { sayErase, sayFillings } from '../../../src/subjects/puzzle/words/play.ts';
import { Panel } from '../../kit/board/Panel.tsx';
import { Button } from '../../kit/controls/Button.tsx';
import { isFlag, isListOf, isWhole } from '../../kit/share/accept.ts';
import { Linked } from '../../kit/share/Linked.tsx';
import { Game } from './Game.tsx';
import { PuzzleBoard } from './PuzzleBoard.tsx';
import { usePlay } from './usePlay.ts';

/** Five erased tiles would need 120 buttons. */
const most = 4;

/** A board with some tiles erased, and every way of writing them back, each of which can be played. */
export function Fillings({ board, erased: opening }: { board: Grid; erased: number[] }): JSX.Element {
  const [{ erased, chosen }, set] = useState({ erased: opening, chosen: 1 });
  const [marked, mark] = useState(false);
  const all = useMemo(() => fillings(board, erased), [erased]);
  const play = usePlay(all[chosen].board);

  const isErasure = (tiles: unknown): boolean =>
    Array.isArray(tiles) &&
    isListOf(isWhole(1, board.cells.length - 1), new Set(tiles).size)(tiles) &&
    isWhole(1, most)(tiles.length);

  function toggle(cell: Cell): void {
    const tile = at(board, cell);
    // With four erased already, the one that was erased first comes back.
    const next = erased.includes(tile) ? erased.filter((other) => other !== tile) : [...erased, tile].slice(-most);
    if (tile !== 0 && next.length > 0) set({ erased: next, chosen: 0 });
  }

  return (
    <div class="stack">
      <Linked name="erased" value={erased} accepts={isErasure} onRestore={(erased) => set({ erased, chosen: 0 })} />
      <Linked
        name="filling"
        value={chosen}
        accepts={isWhole(0, all.length - 1)}
        onRestore={(chosen) => set({ erased, chosen })}
      />
      <Linked name="marked" value={marked} accepts={isFlag} onRestore={mark} />
      <Game
        play={play}
        done={isSolved(play.board)}
        sentence={marked && sayFillings(all.filter(({ solvable }) => !solvable).length, all.length)}
        buttons={
          <Button pressed={marked} onPress={() => mark(!marked)}>
            Strike out the unsolvable
          </Button>
        }
      >
        <div class="panels abreast erasing">
          <Panel title={sayErase(most)} basis={11}>
            <PuzzleBoard
              board={board}
              label="Tiles to erase"
              cellSize={2.4}
              onPick={toggle}
              look={(tile) =>
                erased.includes(tile) ? { text: '?', tone: 'attention', spoken: `${tile}, erased` } : {}
              }
            />
          </Panel>
          <Panel title="Your filling">
            <PuzzleBoard
              board={play.board}
              onSlide={play.play}
              look={(tile) => (erased.includes(tile) ? { tone: 'attention' } : {})}
            />
          </Panel>
        </div>
        <div class="buttons fillings">
          {all.map(({ tiles, solvable }, index) => (
            <Button key={tiles.join()} pressed={index === chosen} onPress={() => set({ erased, chosen: index })}>
              {marked && !solvable ? <s title="Unsolvable">{tiles.join(' ')}</s> : tiles.join(' ')}
            </Button>
          ))}
        </div>
      </Game>
    </div>
  );
}
