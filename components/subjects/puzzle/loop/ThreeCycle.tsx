import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import type { Grid } from '../../../../src/core/math/grid.ts';
import { whole } from '../../../../src/core/storage/schemas.ts';
import { tilesFrom } from '../../../../src/subjects/puzzle/math/loop/chain.ts';
import { type Frame, frames, withBlankHome } from '../../../../src/subjects/puzzle/math/loop/frames.ts';
import { type ConsecutiveCycle, cycleMacros } from '../../../../src/subjects/puzzle/math/loop/macros.ts';
import { solved } from '../../../../src/subjects/puzzle/math/loop/namedBoards.ts';
import { type CycleStep, threeCycle } from '../../../../src/subjects/puzzle/math/loop/threeCycle.steps.ts';
import listing from '../../../../src/subjects/puzzle/math/loop/threeCycle.steps.ts?listing';
import { boardLine } from '../../../../src/subjects/puzzle/notation/boardLine.ts';
import { writeMacro } from '../../../../src/subjects/puzzle/notation/writeMacros.ts';
import { sayCycleStep } from '../../../../src/subjects/puzzle/words/loop/moves.ts';
import { Choice } from '../../../kit/controls/Choice.tsx';
import { type Animation, Player } from '../../../kit/player/Player.tsx';
import { useLinked } from '../../../kit/share/useLinked.ts';
import { BoardAndRing } from './BoardAndRing.tsx';
import { boardField } from './boardField.ts';
import { Marks } from './Marks.tsx';
import { PlaceMenu } from './PlaceMenu.tsx';

const field = boardField({ Solved: solved });

/** The state is the three tiles, in the order in which they began. */
function animationOf(cycle: ConsecutiveCycle): Animation<Grid, Frame<CycleStep>, number[]> {
  return {
    field,
    run: (board) => frames(board, threeCycle(board, cycle), false),
    listing,
    start: (board) => tilesFrom(withBlankHome(board), cycle.place, 3),
    apply: (tiles) => tiles,
    View: ({ input, state: tiles, step }) => (
      <div class="stack">
        <BoardAndRing
          board={step?.now ?? input}
          macro={step && 'macro' in step ? step.macro : undefined}
          look={(tile) => (tiles.includes(tile) ? { tone: 'current', strong: true } : undefined)}
        />
        <p class="move-list">
          <Marks of={cycleMacros(cycle).map(writeMacro)} current={(step?.moveCount ?? 0) - 1} />
        </p>
      </div>
    ),
    say: ({ state: tiles, step }) => sayCycleStep(step, tiles),
    stacked: true,
  };
}

const threePlaces = (first: number): string => [0, 1, 2].map((ahead) => ((first + ahead - 1) % 15) + 1).join(', ');

const ways = [1, -1] as const;
const cycleSchema = v.object({ place: whole(1, 15), turns: v.picklist(ways) });

/** Either 3-cycle on any three consecutive tiles of any board. */
export function ThreeCycle({ step }: { step: number }): JSX.Element {
  const [cycle, setCycle] = useLinked('cycle', { place: 1, turns: 1 }, cycleSchema);
  const animation = useMemo(() => animationOf(cycle), [cycle]);
  return (
    <Player animation={animation} input={boardLine(solved)} step={step}>
      <PlaceMenu
        label="Places"
        value={cycle.place}
        name={threePlaces}
        onChange={(place) => setCycle({ ...cycle, place })}
      />
      <Choice
        among={ways}
        chosen={cycle.turns}
        onChoose={(turns) => setCycle({ ...cycle, turns })}
        nameOf={(turns) => writeMacro({ name: 'B', turns })}
      />
    </Player>
  );
}
