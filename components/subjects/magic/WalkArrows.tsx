import type { JSX } from 'preact';
import { type Cell, sameCell } from '../../../src/core/math/grid.ts';
import { move, type WalkStep } from '../../../src/subjects/magic/math/diagonalWalk.steps.ts';
import { Arrow } from '../../kit/board/Arrow.tsx';
import { centreOf, unit } from '../../kit/board/geometry.ts';
import type { Tone } from '../../kit/board/tone.ts';

/** The cell that a step left. */
export function originOf({ label, cell }: WalkStep, n: number): Cell {
  return label === 'drop' ? move(cell, -1, 0, n) : move(cell, +1, -1, n);
}

type ClimbProps = { from: Cell; n: number; tone: Tone; dashed?: boolean; ghost?: boolean };

/** Up and right. A climb that wraps is drawn twice: leaving the square, and coming back in. */
function Climb({ from, n, tone, dashed, ghost }: ClimbProps): JSX.Element {
  const ahead = { row: from.row - 1, column: from.column + 1 };
  const landing = move(from, -1, +1, n);
  const behind = { row: landing.row + 1, column: landing.column - 1 };
  const { x, y } = centreOf(ahead);
  const wraps = !sameCell(ahead, landing);
  return (
    <g data-tone={tone}>
      <Arrow from={centreOf(from)} to={{ x, y }} tone={tone} dashed={dashed} gap={15} />
      {wraps && <Arrow from={centreOf(behind)} to={centreOf(landing)} tone={tone} dashed={dashed} gap={15} />}
      {wraps && ghost && <rect class="ghost" x={x - unit / 2} y={y - unit / 2} width={unit} height={unit} />}
    </g>
  );
}

type Props = { step: WalkStep; n: number /** An earlier step, drawn quietly. */; past?: boolean };

export function WalkArrows({ step, n, past }: Props): JSX.Element | null {
  if (step.label === 'start') return null;
  const from = originOf(step, n);
  const tone = past ? 'muted' : 'attention';
  if (step.label === 'climb') return <Climb from={from} n={n} tone={tone} ghost={!past} />;
  return (
    <>
      {!past && <Climb from={from} n={n} tone="conflict" dashed ghost />}
      <Arrow from={centreOf(from)} to={centreOf(step.cell)} tone={tone} gap={10} />
    </>
  );
}
