import type { JSX } from 'preact';
import { compose, inverse, placesOf } from '../../../src/subjects/permutation/math/permutation.ts';
import { sayOneLine } from '../../../src/subjects/permutation/words/notation.ts';
import type { Tone } from '../../kit/board/tone.ts';
import { type Card, Cards } from './Cards.tsx';
import { across, cardOffset, pegRadius } from './geometry.ts';
import { Peg } from './Peg.tsx';
import { type Picking, Picks } from './Picks.tsx';
import { Strip } from './Strip.tsx';
import { type Mark, Wires } from './Wires.tsx';

export type Stage = { p: number[]; name?: string /** Not reached yet. */; faint?: boolean };

type Props = {
  /** From the top down, which is the order in which they act. All act on the same run. */
  stages: Stage[];
  /** Of each stage. */
  height?: number;
  /** Lets the wires run on from stage to stage, with no row of places between. */
  joined?: boolean;
  /** Does not bend the wires to part their crossings, for a figure in which their shape matters more. */
  straight?: boolean;
  /** Wires are given by the places at which they begin, at the very top. */
  toneOf?: (start: number) => Tone | undefined;
  markOf?: (left: number, right: number) => Mark | undefined;
  above?: Card[];
  below?: Card[];
  pickAbove?: Picking;
  pickBelow?: Picking;
  /** The ends of the wires that stay put when the permutation changes. */
  anchored?: 'above' | 'below';
  size?: number;
};

/** A wiring diagram: a wire from each place i in one row to place p(i) in the next. */
export function Wiring(props: Props): JSX.Element {
  const { stages, joined, straight, toneOf, markOf, above, below, pickAbove, pickBelow, anchored, size } = props;
  const places = placesOf(stages[0].p);
  const { height = 90 + 13 * places.length } = props;
  const last = stages.length;
  const hasPegs = (level: number): boolean => !joined || level === 0 || level === last;
  const inset = (level: number): number => (hasPegs(level) ? pegRadius : 0);
  const levelAt = (level: number): number =>
    level * height + (joined && level > 0 ? pegRadius * (level === last ? 2 : 1) : 0);
  const floor = levelAt(last);

  // For each level, where the wire in each place began.
  const starts = [places];
  for (const { p } of stages) starts.push(compose(starts[starts.length - 1], inverse(p)));
  const longestName = Math.max(...stages.map(({ name = '' }) => name.length));
  const reach = (cards?: Card[]): number => (cards ? cardOffset + 25 : 20);
  const rowLeft = below ? ` The row left is ${below.map(({ text }) => text).join(' ')}.` : '';
  const label = `Wires of ${stages.map(({ p }) => sayOneLine(p)).join(', then ')}.${rowLeft}`;

  return (
    <Strip
      label={label}
      places={places.length}
      top={-reach(above)}
      bottom={floor + reach(below)}
      margin={longestName && 10 + 7 * longestName}
      interactive={Boolean(pickAbove ?? pickBelow)}
      size={size}
    >
      {stages.map(({ p, name, faint }, level) => (
        <g key={level} class={faint ? 'faint' : undefined}>
          <text class={joined ? 'name upright' : 'name'} x={2} y={(levelAt(level) + levelAt(level + 1)) / 2}>
            {name}
          </text>
          <Wires
            p={p}
            top={levelAt(level) + inset(level)}
            bottom={levelAt(level + 1) - inset(level + 1)}
            arrows={hasPegs(level + 1)}
            straight={straight}
            keys={anchored === 'below' ? p : starts[level]}
            toneOf={(index) => (faint ? undefined : toneOf?.(starts[level][index]))}
            markOf={(a, b) => {
              const pair = [starts[level][a], starts[level][b]];
              return faint ? undefined : markOf?.(Math.min(...pair), Math.max(...pair));
            }}
          />
        </g>
      ))}
      {starts.map(
        (row, level) =>
          hasPegs(level) &&
          places.map((place, index) => (
            <Peg
              key={`${level} ${place}`}
              x={across(index)}
              y={levelAt(level)}
              place={place}
              tone={stages[level - 1]?.faint ? undefined : toneOf?.(row[index])}
            />
          )),
      )}
      {above && <Cards cards={above} y={-cardOffset} />}
      {below && <Cards cards={below} y={floor + cardOffset} />}
      {pickAbove && <Picks {...pickAbove} y={above ? -cardOffset : 0} height={above ? 48 : 38} />}
      {pickBelow && <Picks {...pickBelow} y={floor + cardOffset} />}
    </Strip>
  );
}
