import type { JSX } from 'preact';
import { type MergeStep, mergeCount } from '../../../src/subjects/permutation/math/mergeCount.steps.ts';
import listing from '../../../src/subjects/permutation/math/mergeCount.steps.ts?listing';
import { sayMergeStep } from '../../../src/subjects/permutation/words/inversions.ts';
import { sayRow } from '../../../src/subjects/permutation/words/notation.ts';
import { Readouts } from '../../kit/board/Readouts.tsx';
import { type Animation, type Opening, Player, type Scene } from '../../kit/player/Player.tsx';
import { type Card, Cards } from './Cards.tsx';
import { across } from './geometry.ts';
import { rowField } from './rowField.ts';
import { Strip } from './Strip.tsx';

/** `row` is the row as it stood when this merge began, and `merged` holds the cards taken from its halves since. */
type State = { row: number[]; left: number[]; right: number[]; merged: number[]; count: number };

const lower = 104;

function apply(state: State, step: MergeStep): State {
  const { row, left, merged, count } = state;
  if (step.label === 'merge') {
    const settled = row.toSpliced(row.indexOf(left[0]), merged.length, ...merged);
    return { row: settled, left: step.left, right: step.right, merged: [], count };
  }
  return { ...state, merged: [...merged, step.card], count: count + (step.label === 'right' ? step.jumped.length : 0) };
}

function Brace({ from, length, y, name }: { from: number; length: number; y: number; name: string }): JSX.Element {
  const [start, end] = [across(from) - 16, across(from + length - 1) + 16];
  const side = y < 0 ? -1 : 1;
  return (
    <g>
      <path class="rule" d={`M${start} ${y}v${5 * side}H${end}v${-5 * side}`} />
      <text class="note" x={(start + end) / 2} y={y + 17 * side}>
        {name}
      </text>
    </g>
  );
}

function View({ state, step }: Scene<number[], MergeStep, State>): JSX.Element {
  const { row, left, right, merged, count } = state;
  const from = row.indexOf(left[0]);

  function cardOf(text: number): Card {
    if (merged.includes(text)) {
      const isLatest = text === merged.at(-1);
      return { text, x: across(from + merged.indexOf(text)), y: lower, tone: 'current', strong: isLatest };
    }
    if (step?.label === 'right' && step.jumped.includes(text)) return { text, tone: 'conflict', y: 9 };
    return { text, tone: !step || left.includes(text) || right.includes(text) ? undefined : 'muted' };
  }

  const label = `The row ${sayRow(row)}. Merged so far: ${sayRow(merged) || 'nothing'}.`;
  return (
    <div class="stack">
      <Strip label={label} places={row.length} top={-54} bottom={lower + 54}>
        {step && (
          <>
            <Brace from={from} length={left.length} y={-26} name="left" />
            <Brace from={from + left.length} length={right.length} y={-26} name="right" />
            <Brace from={from} length={left.length + right.length} y={lower + 26} name="sorted" />
          </>
        )}
        <Cards cards={row.map(cardOf)} />
      </Strip>
      <Readouts of={[{ name: 'Inversions counted', value: count, tone: 'conflict' }]} />
    </div>
  );
}

const animation: Animation<number[], MergeStep, State> = {
  field: rowField,
  run: mergeCount,
  listing,
  start: (row) => ({ row, left: [], right: [], merged: [], count: 0 }),
  apply,
  View,
  say: ({ state, step, atEnd }) => sayMergeStep(step, atEnd ? state.count : undefined),
  landmarks: [{ name: 'Next merge', test: ({ label }) => label === 'merge' }],
};

export function MergeCount(opening: Opening): JSX.Element {
  return <Player animation={animation} {...opening} />;
}
