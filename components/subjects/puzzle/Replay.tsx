import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { at, type Cell, cellOf, type Grid, indexOf } from '../../../src/core/math/grid.ts';
import type { Stretch } from '../../../src/subjects/puzzle/math/rows/solveByRows.ts';
import {
  blankIndex,
  cellsHolding,
  type Direction,
  type Slide,
  slide,
} from '../../../src/subjects/puzzle/math/slide.ts';
import { sayPurpose } from '../../../src/subjects/puzzle/words/rows.ts';
import { sayReplayEnd, sayReplayStart, saySlide } from '../../../src/subjects/puzzle/words/slides.ts';
import type { Face } from '../../kit/board/Board.tsx';
import { centreOf } from '../../kit/board/geometry.ts';
import { Controls } from '../../kit/player/Controls.tsx';
import { Narration } from '../../kit/player/Narration.tsx';
import { Stepped } from '../../kit/player/Stepped.tsx';
import { Trace } from '../../kit/player/Trace.ts';
import { usePlayback } from '../../kit/player/usePlayback.ts';
import { type Aim, lookOfProgress, Purpose } from './Purpose.tsx';
import { PuzzleBoard } from './PuzzleBoard.tsx';
import { Route } from './Route.tsx';

type Step = { direction: Direction; blank?: Cell; aim?: Aim };
type State = { board: Grid; from?: Cell };

/** Letters; slides, for a board with several blanks; or the row-by-row method's stretches, with their purposes. */
export type Moves = string | Slide[] | Stretch[];

type Props = {
  board: Grid;
  moves: Moves;
  /** The look of some tiles, by label. */
  faces?: Record<number, Face>;
  /** Cells to join by arrows, numbered from 1 in reading order. */
  route?: number[];
};

function stepsOf(moves: Moves): Step[] {
  const spelt = (letters: string, aim?: Aim): Step[] =>
    Array.from(letters, (letter) => ({ direction: letter as Direction, aim }));
  if (typeof moves === 'string') return spelt(moves);
  return moves.flatMap((part): Step[] => ('moves' in part ? spelt(part.moves, part) : [part]));
}

function apply({ board }: State, { direction, blank }: Step): State {
  const index = blank ? indexOf(board, blank) : blankIndex(board);
  return { board: slide(board, direction, index) ?? board, from: cellOf(board, index) };
}

/** The tape shows this many letters at a time. */
const lettersShown = 80;

function Tape({ steps, position }: { steps: Step[]; position: number }): JSX.Element {
  const first = Math.floor(Math.max(0, position - 1) / lettersShown) * lettersShown;
  const letters = (from: number, to: number): string =>
    steps
      .slice(from, to)
      .map(({ direction }) => direction)
      .join('');
  return (
    <p class="tape">
      {first > 0 && '…'}
      {letters(first, Math.max(0, position - 1))}
      {position > 0 && <mark>{letters(position - 1, position)}</mark>}
      {letters(position, first + lettersShown)}
      {first + lettersShown < steps.length && '…'}
    </p>
  );
}

/** A sequence of slides, to be stepped on its board. */
export function Replay({ board: start, moves, faces, route }: Props): JSX.Element {
  const [steps, trace] = useMemo(() => {
    const all = stepsOf(moves);
    const fresh = new Trace<Step, State>(all.values(), { board: start }, apply);
    fresh.reach(Infinity);
    return [all, fresh] as const;
  }, [start, moves]);
  const playback = usePlayback(trace, 0);
  const { moment, atEnd, playing } = playback;
  const { position, state, step } = moment;
  const { board, from } = state;
  const moved = from && at(board, from);
  const aim = atEnd ? undefined : step?.aim;
  const plainLook = (tile: number): Face | undefined =>
    faces?.[tile] ?? (tile === moved && !atEnd && !step?.blank ? { tone: 'current' } : undefined);

  function say(): string {
    if (!step || !moved) return sayReplayStart(steps.length, cellsHolding(board, 0).length);
    const played = saySlide(faces?.[moved]?.text ?? moved, step.direction);
    return `${played}${aim ? `, ${sayPurpose(aim)}` : ''}. ${atEnd ? sayReplayEnd(position) : ''}`;
  }

  return (
    <Stepped class="stack replay" playback={playback}>
      <div style={playback.pace}>
        <PuzzleBoard board={board} label="Solution" look={steps[0]?.aim ? lookOfProgress(board, aim) : plainLook}>
          {aim && <Purpose aim={aim} />}
          {route && <Route points={route.map((cell) => centreOf(cellOf(board, cell - 1)))} />}
        </PuzzleBoard>
      </div>
      <Narration class={steps[0]?.aim ? 'sentence' : 'sentence short'} playing={playing}>
        {say()}
      </Narration>
      <Controls trace={trace} playback={playback} />
      <Tape steps={steps} position={position} />
    </Stepped>
  );
}
