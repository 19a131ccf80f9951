import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import type { Grid, Shape } from '../../../src/core/math/grid.ts';
import { cellOf } from '../../../src/core/math/grid.ts';
import { goal, isSolved } from '../../../src/subjects/puzzle/math/goal.ts';
import { longestSide } from '../../../src/subjects/puzzle/math/longestSide.ts';
import { hint } from '../../../src/subjects/puzzle/math/rows/solveByRows.ts';
import { shuffle } from '../../../src/subjects/puzzle/math/shuffle.ts';
import { blankIndex, neighbour } from '../../../src/subjects/puzzle/math/slide.ts';
import { sayNoHint } from '../../../src/subjects/puzzle/words/play.ts';
import { sayPurpose } from '../../../src/subjects/puzzle/words/rows.ts';
import { saySlide } from '../../../src/subjects/puzzle/words/slides.ts';
import { Arrow } from '../../kit/board/Arrow.tsx';
import { centreOf } from '../../kit/board/geometry.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Entry } from '../../kit/controls/Entry.tsx';
import { ShapeChoice } from '../../kit/controls/ShapeChoice.tsx';
import { useEntry } from '../../kit/controls/useEntry.ts';
import { useLinked } from '../../kit/share/useLinked.ts';
import { Game } from './Game.tsx';
import { lookOfProgress, Purpose } from './Purpose.tsx';
import { PuzzleBoard } from './PuzzleBoard.tsx';
import { boardText, puzzleField } from './puzzleField.ts';
import { useLifting } from './useLifting.ts';
import { usePlay } from './usePlay.ts';

const field = puzzleField({ presets: [{ name: 'Put in order', text: (board) => boardText(goal(board)) }] });

/** The puzzle itself: any size, shuffled or set by hand, with hints. */
export function Playground({ input }: { input: string }): JSX.Element {
  const entry = useEntry(field, input);
  const play = usePlay(entry.value);
  const { board } = play;
  const [mode, setMode] = useLinked('mode', undefined, v.optional(v.picklist(['hint', 'edit'])));
  const setBoard = (next: Grid): void => entry.setText(boardText(next));
  const exchange = useLifting(board, setBoard);
  const done = isSolved(board);
  const next = useMemo(() => (mode === 'hint' ? hint(board) : undefined), [board, mode]);
  const blank = blankIndex(board);
  const from = next ? neighbour(board, blank, next.direction) : blank;

  function deal(shape: Shape): void {
    let dealt = shuffle(shape, Math.random);
    while (isSolved(dealt)) dealt = shuffle(shape, Math.random);
    setBoard(dealt);
  }
  function say(): string | false {
    if (mode === 'edit') return exchange.sentence;
    if (next) return `${saySlide(board.cells[from], next.direction)}, ${sayPurpose(next)}.`;
    return mode === 'hint' && !done && sayNoHint;
  }

  const hints = (
    <Button pressed={mode === 'hint'} onPress={() => setMode(mode === 'hint' ? undefined : 'hint')}>
      Hints
    </Button>
  );
  return (
    <div class="stack">
      <div class="buttons">
        <ShapeChoice look="brief" least={2} most={longestSide} shape={board} onChange={deal} />
        <Button onPress={() => deal(board)}>Shuffle</Button>
        <Button pressed={mode === 'edit'} onPress={() => setMode(mode === 'edit' ? undefined : 'edit')}>
          Edit
        </Button>
      </div>
      <Game play={play} done={done} sentence={say()} buttons={hints}>
        {mode === 'edit' ? (
          <PuzzleBoard board={board} {...exchange.picking} />
        ) : (
          <PuzzleBoard board={board} onSlide={play.play} look={lookOfProgress(board, next)}>
            {next && <Purpose aim={next} />}
            {next && <Arrow from={centreOf(cellOf(board, from))} to={centreOf(cellOf(board, blank))} gap={12} />}
          </PuzzleBoard>
        )}
      </Game>
      {/* The game ends only when the board is changed, and until then the field shows where it has come to. */}
      {mode === 'edit' && <Entry entry={play.moves && !entry.problem ? { ...entry, text: boardText(board) } : entry} />}
    </div>
  );
}
