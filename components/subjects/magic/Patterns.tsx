import type { JSX } from 'preact';
import { at, fromRows } from '../../../src/core/math/grid.ts';
import { letters, patterns } from '../../../src/subjects/magic/math/patterns.ts';
import { Board } from '../../kit/board/Board.tsx';
import { Panel } from '../../kit/board/Panel.tsx';
import { letterTone } from './letterTone.ts';
import { Sums, sumsMargin } from './Sums.tsx';

/** The three patterns, with their sums against the fair share of 5. */
export function Patterns(): JSX.Element {
  return (
    <div class="panels">
      {letters.map((letter) => {
        const block = fromRows(patterns[letter]);
        return (
          <Panel key={letter} title={`Pattern ${letter}`} basis={8.5}>
            <Board
              shape={block}
              label={`Pattern ${letter}`}
              margin={{ ...sumsMargin, left: 0.5 }}
              face={(cell) => ({ text: at(block, cell), tone: letterTone[letter] })}
            >
              <Sums square={block} />
            </Board>
          </Panel>
        );
      })}
    </div>
  );
}
