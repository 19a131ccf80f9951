import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { distance } from '../../../src/subjects/puzzle/math/shortest/distance.ts';
import { sayDistance } from '../../../src/subjects/puzzle/words/search.ts';
import { Panel } from '../../kit/board/Panel.tsx';
import { Entry } from '../../kit/controls/Entry.tsx';
import { useEntry } from '../../kit/controls/useEntry.ts';
import { Histogram } from '../../kit/plot/Histogram.tsx';
import { Game } from './Game.tsx';
import { PuzzleBoard } from './PuzzleBoard.tsx';
import { exactly, puzzleField } from './puzzleField.ts';
import { usePlay } from './usePlay.ts';

const field = puzzleField({ sizes: exactly(3, 3), solvable: true });

/** For each distance: how many boards have it, and one of them as text. */
type Props = { counts: number[]; samples: string[]; input: string };

/** Every 3×3 board by its distance from the goal, and the bar on which the reader's board stands. */
export function Distances({ counts, samples, input }: Props): JSX.Element {
  const entry = useEntry(field, input);
  const play = usePlay(entry.value);
  const left = useMemo(() => distance(play.board), [play.board]);
  return (
    <div class="stack">
      <Entry entry={entry} />
      <Game
        play={play}
        done={left === 0}
        sentence={sayDistance(left, counts[left])}
        readouts={[{ name: 'Distance', value: left, tone: 'attention' }]}
      >
        <div class="panels centred">
          <Panel>
            <PuzzleBoard board={play.board} onSlide={play.play} />
          </Panel>
          <Panel basis={30}>
            <Histogram
              label="The number of 3×3 boards at each distance from the goal"
              xTitle="Distance"
              yTitle="Boards"
              counts={counts}
              chosen={left}
              onChoose={(bar) => entry.setText(samples[bar])}
            />
          </Panel>
        </div>
      </Game>
    </div>
  );
}
