import type { JSX } from 'preact';
import { type Cell, sameCell } from '../../../src/core/math/grid.ts';
import { range } from '../../../src/core/math/range.ts';
import type { QueensStep } from '../../../src/subjects/queens/math/backtrack.steps.ts';
import { fromColumns } from '../../../src/subjects/queens/math/placement.ts';
import { Band } from '../../kit/board/Band.tsx';
import type { Tone } from '../../kit/board/tone.ts';
import { QueensBoard } from './QueensBoard.tsx';
import { Threats } from './Threats.tsx';

/** The board at one step of a search. The squares that each row has finished with are crossed out. */
export function SearchBoard({ n, step }: { n: number; step?: QueensStep }): JSX.Element {
  const queens = step?.queens ?? [];
  const row = queens.length + 1;
  const attack: [Cell, Cell] | undefined =
    step?.label === 'attacked'
      ? [
          { row: step.by, column: queens[step.by - 1] },
          { row, column: step.column },
        ]
      : undefined;
  const isSpent = step?.label === 'retreat';
  const passed = [...queens, isSpent ? n + 1 : (attack?.[1].column ?? 0) + 1].flatMap((next, index) =>
    range(1, next - 1).map((column) => ({ row: index + 1, column })),
  );

  function toneOf(queen: Cell): Tone | undefined {
    if (step?.label === 'solution') return 'holds';
    return !attack && queen.row === queens.length ? 'current' : undefined;
  }

  return (
    <QueensBoard
      placement={fromColumns(queens, n)}
      label={`The ${n}×${n} board`}
      cellSize={3.6}
      rulers
      attacks={attack && [attack]}
      toneOf={toneOf}
      keyOf={(queen) => queen.row}
      face={(cell) => {
        if (!attack) return {};
        if (sameCell(cell, attack[0])) return { spoken: 'queen' };
        return sameCell(cell, attack[1]) ? { tone: 'conflict' } : {};
      }}
    >
      <Threats cells={passed} />
      {isSpent && <Band from={{ row, column: 1 }} to={{ row, column: n }} tone="conflict" />}
    </QueensBoard>
  );
}
