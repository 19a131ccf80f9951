import type { JSX } from 'preact';
import * as v from 'valibot';
import { at, type Grid } from '../../../../src/core/math/grid.ts';
import { sayParity } from '../../../../src/core/words/phrases.ts';
import { countInversions } from '../../../../src/subjects/permutation/math/countInversions.ts';
import { smallerLater } from '../../../../src/subjects/permutation/math/smallerLater.ts';
import { withBlankHome } from '../../../../src/subjects/puzzle/math/loop/frames.ts';
import { loopPermutation } from '../../../../src/subjects/puzzle/math/loop/loop.ts';
import { loyd, solved } from '../../../../src/subjects/puzzle/math/loop/namedBoards.ts';
import { blankHome } from '../../../../src/subjects/puzzle/math/slide.ts';
import { boardLine } from '../../../../src/subjects/puzzle/notation/boardLine.ts';
import { sayInversionsOf } from '../../../../src/subjects/puzzle/words/loop/invariant.ts';
import { sayBlankHome } from '../../../../src/subjects/puzzle/words/loop/moves.ts';
import { Readouts } from '../../../kit/board/Readouts.tsx';
import { WithEntry } from '../../../kit/controls/WithEntry.tsx';
import { useLinked } from '../../../kit/share/useLinked.ts';
import type { Look } from './BoardAndRing.tsx';
import { boardField } from './boardField.ts';
import { LoopBoard } from './LoopBoard.tsx';
import { TileRow } from './TileRow.tsx';

const field = boardField({ Solved: solved, 'Loyd’s': loyd });

function View({ value }: { value: Grid }): JSX.Element {
  const board = withBlankHome(value);
  const row = loopPermutation(board);
  const [chosen, setChosen] = useLinked('tile', row[4], v.picklist(row));
  const index = row.indexOf(chosen);
  const smaller = smallerLater(row);
  const count = countInversions(row);
  const look: Look = (tile) => {
    if (tile === chosen) return { tone: 'current', strong: true };
    return smaller[index].includes(tile) ? { tone: 'attention' } : undefined;
  };
  const homing = blankHome(value);
  return (
    <>
      <LoopBoard cellSize={4.5} board={board} look={look} onPick={(cell) => setChosen(at(board, cell) || chosen)} />
      <TileRow row={row} label="Along the loop" look={look} notes={smaller.map(({ length }) => length)} />
      <Readouts
        of={[
          { name: 'Inversions along the loop', value: count },
          { name: 'Parity', value: sayParity(count) },
        ]}
      />
      <p class="sentence" aria-live="polite">
        {homing && sayBlankHome(homing)} {sayInversionsOf(chosen, index + 1, smaller[index])}
      </p>
    </>
  );
}

/** A board read along the loop, with the inversions that each tile contributes. */
export function ReadTheLoop(): JSX.Element {
  return <WithEntry field={field} input={boardLine(solved)} View={View} />;
}
