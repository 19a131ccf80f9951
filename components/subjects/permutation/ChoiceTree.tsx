import type { JSX } from 'preact';
import { factorial } from '../../../src/core/math/counting.ts';
import { range } from '../../../src/core/math/range.ts';
import { counted } from '../../../src/core/words/phrases.ts';
import { everyRow, type RowStep } from '../../../src/subjects/permutation/math/everyRow.steps.ts';
import listing from '../../../src/subjects/permutation/math/everyRow.steps.ts?listing';
import { sayRow } from '../../../src/subjects/permutation/words/notation.ts';
import { sayRowStep } from '../../../src/subjects/permutation/words/shuffles.ts';
import type { Point } from '../../kit/board/geometry.ts';
import { numberField } from '../../kit/controls/numberField.ts';
import { type Animation, type Opening, Player, type Scene } from '../../kit/player/Player.tsx';
import './permutation.css';

type State = { chosen: number; finished: number };

const run = (n: number): Generator<RowStep, void> => everyRow(range(1, n));
const [width, heading, treeWidth] = [330, 30, 235];

/** The choices in the order in which they are made, each with the number of rows finished before it. */
function nodesOf(n: number): { row: number[]; leaf: number }[] {
  const nodes = [];
  let leaf = 0;
  for (const { label, row } of run(n)) {
    if (label === 'complete') leaf++;
    else nodes.push({ row, leaf });
  }
  return nodes;
}

function View({ input: n, state, step }: Scene<number, RowStep, State>): JSX.Element {
  const leavesUnder = (row: number[]): number => Number(factorial(n - row.length));
  const pitch = n < 4 ? 40 : 18;
  const columnAt = (depth: number): number => 6 + (depth * treeWidth) / n;

  const nodes = nodesOf(n);
  const total = leavesUnder([]);

  /** A node is level with the middle of its leaves. */
  function pointOf(row: number[]): Point {
    const above = nodes.find((node) => node.row.join() === row.join())?.leaf ?? 0;
    return { x: columnAt(row.length), y: heading + pitch * (above + leavesUnder(row) / 2) };
  }
  const [boxWidth, boxHeight] = n < 4 ? [24, 30] : [20, 16];

  return (
    <svg
      class="drawing strip tree"
      role="img"
      aria-label={`The tree of choices for ${counted(n, 'card')}, with ${counted(state.finished, 'row')} finished`}
      viewBox={`0 0 ${width} ${heading + pitch * total}`}
      style={{ fontSize: n < 4 ? '18px' : '14px' }}
    >
      {range(1, n).map((depth) => (
        <text key={depth} class="note" x={columnAt(depth)} y={10}>
          {depth === 1 ? counted(n, 'way') : `× ${n + 1 - depth}`}
        </text>
      ))}
      <text class="note" x={width - 36} y={10}>
        = {total}
      </text>
      {nodes.map(({ row, leaf }, index) => {
        const [from, to] = [pointOf(row.slice(0, -1)), pointOf(row)];
        const [start, end] = [from.x + (row.length > 1 ? boxWidth / 2 : 0), to.x - boxWidth / 2];
        const middle = (start + end) / 2;
        const tone = row.every((card, depth) => card === step?.row[depth]) ? 'current' : undefined;
        return (
          <g key={row.join()} class={index < state.chosen ? undefined : 'faint'}>
            <g class="wire" data-tone={tone}>
              <path class="course" d={`M${start} ${from.y}C${middle} ${from.y} ${middle} ${to.y} ${end} ${to.y}`} />
            </g>
            <g class="tile" data-tone={tone} transform={`translate(${to.x} ${to.y})`}>
              <rect x={-boxWidth / 2} y={-boxHeight / 2} width={boxWidth} height={boxHeight} rx={3} />
              {index < state.chosen && <text>{row.at(-1)}</text>}
            </g>
            {row.length === n && leaf < state.finished && (
              <text class="leaf" data-tone={tone} x={width - 36} y={to.y}>
                {sayRow(row)}
              </text>
            )}
          </g>
        );
      })}
      <circle cx={pointOf([]).x} cy={pointOf([]).y} r={3.5} />
    </svg>
  );
}

const animation: Animation<number, RowStep, State> = {
  field: numberField({ label: 'Cards', least: 2, most: 4 }),
  run,
  listing,
  start: () => ({ chosen: 0, finished: 0 }),
  apply: ({ chosen, finished }, { label }) =>
    label === 'choose' ? { chosen: chosen + 1, finished } : { chosen, finished: finished + 1 },
  View,
  say: ({ input: n, state, step }) => sayRowStep(step, n, state.finished),
  landmarks: [{ name: 'Next row', test: ({ label }) => label === 'complete' }],
};

export function ChoiceTree(opening: Opening): JSX.Element {
  return <Player animation={animation} {...opening} />;
}
