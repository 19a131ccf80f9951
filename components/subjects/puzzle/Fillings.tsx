import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import { at, type Cell, type Grid } from '../../../src/core/math/grid.ts';
import { hasRepeats } from '../../../src/core/math/hasRepeats.ts';
import { whole } from '../../../src/core/storage/schemas.ts';
import { fillings } from '../../../src/subjects/puzzle/math/fillings.ts';
import { isSolved } from '../../../src/subjects/puzzle/math/goal.ts';
import { sayErase, sayFillings } from '../../../src/subjects/puzzle/words/play.ts';
import { Panel } from '../../kit/board/Panel.tsx';
import { Button } from '../../kit/controls/Button.tsx';
import { Choice } from '../../kit/controls/Choice.tsx';
import { useLink, useLinked } from '../../kit/share/useLinked.ts';
import { Game } from './Game.tsx';
import { PuzzleBoard } from './PuzzleBoard.tsx';
import { usePlay } from './usePlay.ts';

/** Five erased tiles would need 120 buttons. */
const most = 4;

/** A board with some tiles erased, and every way of writing them back, each of which can be played. */
export function Fillings({ board, erased: opening }: { board: Grid; erased: number[] }): JSX.Element {
  const [{ erased, chosen }, set] = useState({ erased: opening, chosen: 1 });
  const all = useMemo(() => fillings(board, erased), [erased]);
  const choose = (filling: number): void => set({ erased, chosen: filling });
  const erasure = v.pipe(
    v.array(whole(1, board.cells.length - 1)),
    v.nonEmpty(),
    v.maxLength(most),
    v.check((tiles) => !hasRepeats(tiles)),
  );
  useLink('erased', erased, erasure, (tiles) => set({ erased: tiles, chosen: 0 }));
  useLink('filling', chosen, whole(0, all.length - 1), choose);
  const [marked, mark] = useLinked('marked', false, v.boolean());
  const play = usePlay(all[chosen].board);

  function nameOf(filling: number): JSX.Element | string {
    const { tiles, solvable } = all[filling];
    return marked && !solvable ? <s title="Unsolvable">{tiles.join(' ')}</s> : tiles.join(' ');
  }

  function toggle(cell: Cell): void {
    const tile = at(board, cell);
    // With four erased already, the one that was erased first comes back.
    const next = erased.includes(tile) ? erased.filter((other) => other !== tile) : [...erased, tile].slice(-most);
    if (tile !== 0 && next.length > 0) set({ erased: next, chosen: 0 });
  }

  return (
    <div class="stack">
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
          <Choice among={[...all.keys()]} chosen={chosen} onChoose={choose} nameOf={nameOf} />
        </div>
      </Game>
    </div>
  );
}
