import type { JSX } from 'preact';
import type { Cell } from '../../../src/core/math/grid.ts';
import { type StairStep, staircase } from '../../../src/subjects/queens/math/staircase.steps.ts';
import listing from '../../../src/subjects/queens/math/staircase.steps.ts?listing';
import { sayNoSolution, sayStairPlan, sayStairStep } from '../../../src/subjects/queens/words/constructions.ts';
import { Arrow } from '../../kit/board/Arrow.tsx';
import { Band } from '../../kit/board/Band.tsx';
import { centreOf } from '../../kit/board/geometry.ts';
import { type Animation, type Opening, Player, type Scene } from '../../kit/player/Player.tsx';
import { QueensBoard } from './QueensBoard.tsx';
import { sizeField } from './sizeField.ts';

/** The queen from which this one's square was worked out. */
function originOf({ label, row, column }: StairStep, queens: Cell[], n: number): Cell | undefined {
  if (label === 'turned') return queens[n - (n % 2) - row];
  return label !== 'corner' && column > 2 ? queens[row - 2] : undefined;
}

function View({ input: n, state: queens, step }: Scene<number, StairStep, Cell[]>): JSX.Element {
  const origin = step && originOf(step, queens, n);
  return (
    <QueensBoard
      placement={{ rows: n, columns: n, queens }}
      label={`The ${n}×${n} board`}
      cellSize={24 / n}
      blocks={n - (n % 2)}
      toneOf={(queen) => (queen === step ? 'current' : undefined)}
    >
      {origin && <Arrow from={centreOf(origin)} to={centreOf(step)} gap={21} dashed={step.label === 'turned'} />}
      {step?.label === 'corner' && <Band from={{ row: 1, column: 1 }} to={step} tone="holds" />}
    </QueensBoard>
  );
}

const animation: Animation<number, StairStep, Cell[]> = {
  field: sizeField(4, 27, sayNoSolution),
  run: (n) => staircase(n),
  listing,
  start: () => [],
  apply: (queens, step) => [...queens, step],
  View,
  say: ({ input: n, step }) => (step ? sayStairStep(step, n) : sayStairPlan(n)),
};

export function Staircase(opening: Opening): JSX.Element {
  return <Player animation={animation} {...opening} />;
}
