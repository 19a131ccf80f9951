import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { cellOf, type Grid, indexOf } from '../../../src/core/math/grid.ts';
import { type Direction, type Slide, slide } from '../../../src/subjects/puzzle/math/slide.ts';
import { useLink } from '../../kit/share/useLinked.ts';

export type Play = {
  board: Grid;
  /** The way that the blank went in each slide so far. Its length is the move count. */
  moves: string;
  /** Plays slides as one entry of the history, and forgets what had been undone. */
  play: (slides: Slide[]) => void;
  /** These three are `false` when there is nothing for them to do, as a Button's `onPress` expects. */
  undo: (() => void) | false;
  redo: (() => void) | false;
  restart: (() => void) | false;
};

/** `entry` is the slides that led here from the position before, each as its blank's index and its direction: 15U11L. */
type Position = Pick<Play, 'board' | 'moves'> & { entry: string };
type History = { start: Grid; positions: Position[]; now: number };

const fresh = (start: Grid): History => ({ start, positions: [{ board: start, moves: '', entry: '' }], now: 0 });

function after({ board, moves, entry }: Position, { blank, direction }: Slide): Position {
  const index = indexOf(board, blank);
  const next = board.cells[index] === 0 && slide(board, direction, index);
  return next ? { board: next, moves: moves + direction, entry: entry + index + direction } : { board, moves, entry };
}

const played = (position: Position, slides: Slide[]): Position => slides.reduce(after, { ...position, entry: '' });

function replayed(start: Grid, entries: string[]): History {
  const { positions } = fresh(start);
  for (const entry of entries) {
    const slides = [...entry.matchAll(/(\d+)([UDLR])/g)].map(([, index, direction]) => ({
      blank: cellOf(start, Number(index)),
      direction: direction as Direction,
    }));
    positions.push(played(positions[positions.length - 1], slides));
  }
  return { start, positions, now: entries.length };
}

const entriesOf = ({ positions, now }: History): string[] => positions.slice(1, now + 1).map(({ entry }) => entry);

/** A game from `start`, with its history. A new `start` object begins a new game. */
export function usePlay(start: Grid): Play {
  const [stored, store] = useState(() => fresh(start));
  const current = (history: History): History => (history.start === start ? history : fresh(start));
  const history = current(stored);
  const { positions, now } = history;
  const goTo = (target: number) => (): void => store({ ...history, now: target });
  const canBePlayed = (entries: string[]): boolean => String(entriesOf(replayed(start, entries))) === String(entries);
  useLink('slides', entriesOf(history), v.pipe(v.array(v.string()), v.check(canBePlayed)), (entries) =>
    // Going back along the same game keeps the way forward.
    store(
      entries.every((entry, index) => entry === positions[index + 1]?.entry)
        ? { ...history, now: entries.length }
        : replayed(start, entries),
    ),
  );
  return {
    ...positions[now],
    play: (slides) =>
      store((latest) => {
        const { positions, now } = current(latest);
        return {
          start,
          positions: [...positions.slice(0, now + 1), played(positions[now], slides)],
          now: now + 1,
        };
      }),
    undo: now > 0 && goTo(now - 1),
    redo: now < positions.length - 1 && goTo(now + 1),
    restart: now > 0 && goTo(0),
  };
}
