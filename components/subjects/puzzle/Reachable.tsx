import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Grid } from '../../../src/core/math/grid.ts';
import { checkPuzzle } from '../../../src/subjects/puzzle/math/checkPuzzle.ts';
import { reach } from '../../../src/subjects/puzzle/math/reach.ts';
import { sayCount, sayReach } from '../../../src/subjects/puzzle/words/count.ts';
import { Panel } from '../../kit/board/Panel.tsx';
import { Entry } from '../../kit/controls/Entry.tsx';
import { useEntry } from '../../kit/controls/useEntry.ts';
import { PuzzleBoard } from './PuzzleBoard.tsx';
import { boardText, puzzleField, upTo } from './puzzleField.ts';
import { Replay } from './Replay.tsx';
import { useLifting } from './useLifting.ts';
import { useLinkedBoard } from './useLinkedBoard.ts';

type Side = { name: string; board: Grid; onChange: (board: Grid) => void };

function Exchangeable({ name, board, onChange }: Side): JSX.Element {
  const { picking } = useLifting(board, onChange);
  const count = checkPuzzle(board).parity?.total;
  return (
    <Panel title={count === undefined ? name : `${name}: count ${sayCount(count)}`}>
      <PuzzleBoard board={board} label={name} cellSize={Math.min(2.6, 16 / board.columns)} {...picking} />
    </Panel>
  );
}

/** Two boards on which tiles can be exchanged, the verdict, and the slides from one to the other if there are any. */
function Pair({ start, goal }: { start: Omit<Side, 'name'>; goal: Omit<Side, 'name'> }): JSX.Element {
  const answer = useMemo(() => reach(start.board, goal.board), [start.board, goal.board]);
  return (
    <div class="stack">
      <div class="panels abreast">
        <Exchangeable name="Start" {...start} />
        <Exchangeable name="Goal" {...goal} />
      </div>
      <p class="outcome" role="status" data-tone={answer.kind === 'reachable' ? 'holds' : 'conflict'}>
        {sayReach(answer)}
      </p>
      {answer.kind === 'reachable' && <Replay board={start.board} moves={answer.slides} />}
    </div>
  );
}

/** For boards that no field takes: those with equal tiles, or with two blanks. */
export function Reachable(opening: { start: Grid; goal: Grid }): JSX.Element {
  const [start, setStart] = useLinkedBoard('start', opening.start);
  const [goal, setGoal] = useLinkedBoard('goal', opening.goal);
  return <Pair start={{ board: start, onChange: setStart }} goal={{ board: goal, onChange: setGoal }} />;
}

const [startField, goalField] = ['Start', 'Goal'].map((label) => puzzleField({ label, sizes: upTo(10), presets: [] }));

export function AnyGoal(opening: { start: string; goal: string }): JSX.Element {
  const entries = [
    useEntry(startField, opening.start, { name: 'start' }),
    useEntry(goalField, opening.goal, { name: 'goal' }),
  ];
  const [start, goal] = entries.map(({ value, setText }) => ({
    board: value,
    onChange: (board: Grid) => setText(boardText(board)),
  }));
  return (
    <div class="stack">
      <div class="two-entries">
        <Entry entry={entries[0]} />
        <Entry entry={entries[1]} />
      </div>
      <Pair start={start} goal={goal} />
    </div>
  );
}
