import type { JSX } from 'preact';
import { type Cell, indexOf } from '../../../../src/core/math/grid.ts';
import { range } from '../../../../src/core/math/range.ts';
import { capitalised } from '../../../../src/core/words/phrases.ts';
import { blankCounter } from '../../../../src/subjects/puzzle/math/blankCounter.ts';
import { solved } from '../../../../src/subjects/puzzle/math/loop/namedBoards.ts';
import { blankIndex, type Direction, neighbour, replay } from '../../../../src/subjects/puzzle/math/slide.ts';
import {
  sayNotDirection,
  sayOffBoard,
  sayPathHint,
  sayPathTooLong,
} from '../../../../src/subjects/puzzle/words/loop/fields.ts';
import { sayCounter, sayTrip, ways } from '../../../../src/subjects/puzzle/words/loop/invariant.ts';
import { Board, type Face } from '../../../kit/board/Board.tsx';
import { Panel } from '../../../kit/board/Panel.tsx';
import { Readouts } from '../../../kit/board/Readouts.tsx';
import { Entry } from '../../../kit/controls/Entry.tsx';
import type { Field } from '../../../kit/controls/field.ts';
import { useEntry } from '../../../kit/controls/useEntry.ts';
import { PuzzleBoard } from '../PuzzleBoard.tsx';
import './loop.css';

const longest = 500;

const pathField: Field<string> = {
  label: 'Path',
  hint: sayPathHint(longest),
  presets: [{ name: 'Start again', text: () => '' }],
  read(text) {
    const path = text.toUpperCase().replace(/[\s,;]/g, '');
    if (path.length > longest) return { ok: false, message: sayPathTooLong(longest) };
    let blank = blankIndex(solved);
    for (const [index, letter] of [...path].entries()) {
      if (!(letter in ways)) return { ok: false, message: sayNotDirection(letter) };
      blank = neighbour(solved, blank, letter as Direction);
      if (blank < 0) return { ok: false, message: sayOffBoard(index + 1, letter) };
    }
    return { ok: true, value: path };
  },
};

/** The blank's counter, written into each cell as the blank arrives there. */
export function BlankCounter({ input }: { input: string }): JSX.Element {
  const entry = useEntry(pathField, input);
  const path = entry.value;
  const board = replay(solved, path);
  const counterAt = new Map(
    range(0, path.length)
      .map((length) => path.slice(0, length))
      .map((part) => [blankIndex(replay(solved, part)), sayCounter(blankCounter(part))]),
  );
  function face(cell: Cell): Face {
    const index = indexOf(solved, cell);
    return { text: counterAt.get(index), ...(index === blankIndex(board) && { tone: 'current', strong: true }) };
  }
  const tallies = Object.entries(ways).map(([letter, name]) => ({
    name: capitalised(name),
    value: path.split(letter).length - 1,
  }));
  return (
    <div class="stack">
      <Entry entry={entry} />
      <div class="panels two-boards">
        <Panel title="The board">
          <PuzzleBoard
            board={board}
            cellSize={3.5}
            onSlide={(slides) => entry.setText(path + slides.map(({ direction }) => direction).join(''))}
          />
        </Panel>
        <Panel title="The counter">
          <Board shape={solved} label="The counter in each cell visited" face={face} digits={3.6} cellSize={3.5} />
        </Panel>
      </div>
      <Readouts of={[...tallies, { name: 'Slides', value: path.length }]} />
      <p class="sentence" aria-live="polite">
        {sayTrip(path, sayCounter(blankCounter(path)))}
      </p>
    </div>
  );
}
