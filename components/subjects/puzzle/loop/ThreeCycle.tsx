import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Grid } from '../../../../src/core/math/grid.ts';
import { tilesFrom } from '../../../../src/subjects/puzzle/math/loop/chain.ts';
import { type Frame, frames, withBlankHome } from '../../../../src/subjects/puzzle/math/loop/frames.ts';
import { type ConsecutiveCycle, cycleMacros } from '../../../../src/subjects/puzzle/math/loop/macros.ts';
import { solved } from '../../../../src/subjects/puzzle/math/loop/namedBoards.ts';
import { type CycleStep, threeCycle } from '../../../../src/subjects/puzzle/math/loop/threeCycle.steps.ts';
import listing from '../../../../src/subjects/puzzle/math/loop/threeCycle.steps.ts?listing';
import { boardLine } from '../../../../src/subjects/puzzle/notation/boardLine.ts';
import { writeMacro } from '../../../../src/subjects/puzzle/notation/writeMacros.ts';
import { sayCycleStep } from '../../../../src/subjects/puzzle/words/loop/moves.ts';
import { Button } from '../../../kit/controls/Button.tsx';
import { type Animation, Player } from '../../../kit/player/Player.tsx';
import { hasFields, isOneOf, isWhole } from '../../../kit/share/accept.ts';
import { Linked } from '../../../kit/share/Linked.tsx';
import { BoardAndRing } from './BoardAndRing.tsx';
import { boardField } from './boardField.ts';
import { Choice } from './Choice.tsx';
import { Marks } from './Marks.tsx';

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

/** Either 3-cycle on any three consecutive tiles of any board. */
export function ThreeCycle({ step }: { step: number }): JSX.Element {
  const [cycle, setCycle] = useState<ConsecutiveCycle>({ place: 1, turns: 1 });
  const animation = useMemo(() => animationOf(cycle), [cycle]);
  return (
    <Player animation={animation} input={boardLine(solved)} step={step}>
      <Choice
        label="Places"
        value={cycle.place}
        name={threePlaces}
        onChange={(place) => setCycle({ ...cycle, place })}
      />
      <Linked
        name="cycle"
        value={cycle}
        accepts={hasFields({ place: isWhole(1, 15), turns: isOneOf([1, -1]) })}
        onRestore={setCycle}
      />
      {([1, -1] as const).map((turns) => (
        <Button key={turns} pressed={turns === cycle.turns} onPress={() => setCycle({ ...cycle, turns })}>
          {writeMacro({ name: 'B', turns })}
        </Button>
      ))}
    </Player>
  );
}
