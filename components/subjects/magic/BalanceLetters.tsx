import type { JSX } from 'preact';
import * as v from 'valibot';
import { at, type Cell, indexOf } from '../../../src/core/math/grid.ts';
import { letterLayouts, patternSquare } from '../../../src/subjects/magic/math/patternSquare.ts';
import { blockOf, type Letter, letters } from '../../../src/subjects/magic/math/patterns.ts';
import { rightLines } from '../../../src/subjects/magic/math/rightLines.ts';
import { sayScore } from '../../../src/subjects/magic/words/score.ts';
import { Board } from '../../kit/board/Board.tsx';
import { Panel } from '../../kit/board/Panel.tsx';
import { Button } from '../../kit/controls/Button.tsx';
import { WithEntry } from '../../kit/controls/WithEntry.tsx';
import { useLinked } from '../../kit/share/useLinked.ts';
import { letterTone } from './letterTone.ts';
import { orderField } from './orderField.ts';
import { Sums, sumsMargin } from './Sums.tsx';

const field = orderField(6, 14);

function Game({ value: n }: { value: number }): JSX.Element {
  const half = { rows: n / 2, columns: n / 2 };
  const allA = Array<Letter>(half.rows * half.columns).fill('A');
  const [layout, setLayout] = useLinked('letters', allA, v.pipe(v.array(v.picklist(letters)), v.length(allA.length)));
  const square = patternSquare(n, layout);
  const target = 5 * half.rows;
  const letterAt = (block: Cell): Letter => layout[indexOf(half, block)];
  const change = (block: Cell): void =>
    setLayout(layout.with(indexOf(half, block), letters[(letters.indexOf(letterAt(block)) + 1) % letters.length]));

  return (
    <>
      <div class="panels">
        <Panel title="Letters" basis={Math.min(14, 1.5 * n)}>
          <Board
            shape={half}
            label="Letters"
            onPick={change}
            face={(block) => ({ text: letterAt(block), tone: letterTone[letterAt(block)] })}
          />
        </Panel>
        <Panel basis={20}>
          <Board
            shape={square}
            label="Their patterns"
            blocks={2}
            digits={1}
            margin={sumsMargin}
            face={(cell) => ({ text: at(square, cell), tone: letterTone[letterAt(blockOf(cell))] })}
          >
            <Sums square={square} target={target} />
          </Board>
        </Panel>
      </div>
      <p class="sentence short" aria-live="polite">
        {sayScore(rightLines(square, target))}
      </p>
      <div class="buttons">
        <Button onPress={() => setLayout(allA)}>All A</Button>
        <Button onPress={() => setLayout(letterLayouts(n).before)}>Balance the columns</Button>
        <Button onPress={() => setLayout(letterLayouts(n).after)}>And the diagonals</Button>
      </div>
    </>
  );
}

/** The patterns alone, for the reader to lay out so that every line gets its share. */
export function BalanceLetters({ input }: { input: number }): JSX.Element {
  return <WithEntry field={field} input={input} View={Game} />;
}
