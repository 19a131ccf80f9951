import type { JSX } from 'preact';
import { type DanceStep, dance } from '../../../../src/core/cover/dance.steps.ts';
import listing from '../../../../src/core/cover/dance.steps.ts?listing';
import { Links } from '../../../../src/core/cover/Links.ts';
import { sayDanceStep, sayOptions } from '../../../../src/subjects/queens/words/general.ts';
import { Readouts } from '../../../kit/board/Readouts.tsx';
import { type Animation, type Opening, Player, type Scene } from '../../../kit/player/Player.tsx';
import { type Cover, coverField } from './fields.ts';

/** Each item that is still linked, with the options in its ring. */
type Rings = Map<number, number[]>;
type Step = DanceStep & { rings: Rings };
type State = { rings: Rings; chosen: number[]; found: number };

const pitch = 30;

const linked = ({ items, options }: Cover): Links => new Links(items.length, options);

const ringsOf = (links: Links): Rings =>
  new Map(links.beside(0).map((item) => [item, links.below(item).map((node) => links.option[node])]));

function* run(cover: Cover): Generator<Step, void> {
  const links = linked(cover);
  for (const step of dance(links)) yield { ...step, rings: ringsOf(links) };
}

/** A link that passes over unlinked nodes bows out to do so. */
function chain(stops: number[], across: boolean, at: number): string {
  const point = (along: number, aside: number): string =>
    across ? `${along * pitch} ${at * pitch - aside}` : `${at * pitch + aside} ${along * pitch}`;
  return stops
    .slice(1)
    .map(
      (stop, index) =>
        `M${point(stops[index], 0)}Q${point((stop + stops[index]) / 2, across && stop - stops[index] === 1 ? 0 : across ? 44 : 0)} ${point(stop, 0)}`,
    )
    .join('');
}

function View({
  input: { items, options },
  state: { rings, chosen, found },
  step,
}: Scene<Cover, Step, State>): JSX.Element {
  const picked = step?.label === 'item' ? step.item : 0;
  const live = new Set([...rings.values()].flat());
  const links = [
    chain([0, ...rings.keys()], true, 0),
    ...Array.from(rings, ([item, ring]) => chain([0, ...ring.map((option) => option + 1)], false, item)),
  ];
  const label = `Items left: ${[...rings.keys()].map((item) => items[item - 1]).join(', ') || 'none'}. Options left: ${sayOptions([...live]) || 'none'}.`;
  return (
    <div class="stack">
      <svg
        class="drawing"
        role="img"
        aria-label={label}
        viewBox={`-16 -28 ${(items.length + 1) * pitch + 4} ${(options.length + 1) * pitch + 14}`}
        font-size={14}
        style={{ width: `${2.4 * (items.length + 1)}rem` }}
      >
        <path d={links.join('')} fill="none" stroke="var(--edge)" stroke-width={1.5} />
        <circle r={3} />
        {items.map((name, index) => (
          <g
            key={name}
            class="tile"
            data-tone={picked === index + 1 ? 'current' : undefined}
            data-strong={picked === index + 1 || undefined}
            transform={`translate(${(index + 1) * pitch} 0)`}
          >
            {rings.has(index + 1) && <rect x={-10} y={-10} width={20} height={20} rx={3} />}
            <text fill={rings.has(index + 1) ? undefined : 'var(--ink-soft)'}>{name}</text>
          </g>
        ))}
        {options.map((row, option) => {
          const [isChosen, isLive] = [chosen.includes(option), live.has(option)];
          const colour = isChosen ? 'var(--holds)' : isLive && row.includes(picked) ? 'var(--current)' : 'var(--ink)';
          return (
            <g key={option} transform={`translate(0 ${(option + 1) * pitch})`} fill={colour}>
              <text font-weight={isChosen ? 700 : 400} fill={isChosen || isLive ? undefined : 'var(--ink-soft)'}>
                {option + 1}
              </text>
              <g opacity={isChosen || isLive ? 1 : 0.22}>
                <path
                  d={`M${row[0] * pitch} 0H${row[row.length - 1] * pitch}`}
                  stroke={colour}
                  stroke-width={isChosen ? 5 : 1.5}
                />
                {row.map((item) => (
                  <circle key={item} cx={item * pitch} r={6} />
                ))}
              </g>
            </g>
          );
        })}
      </svg>
      <Readouts
        of={[
          { name: 'Options taken', value: sayOptions(chosen) || 'none', tone: 'holds' },
          { name: 'Covers found', value: found },
        ]}
      />
    </div>
  );
}

const animation: Animation<Cover, Step, State> = {
  field: coverField,
  run,
  listing,
  start: (cover) => ({ rings: ringsOf(linked(cover)), chosen: [], found: 0 }),
  apply: ({ found }, { label, rings, chosen }) => ({ rings, chosen, found: found + Number(label === 'solution') }),
  View,
  say: ({ input, step, atEnd }) => `${sayDanceStep(step, input.items)}${atEnd ? ' The search is over.' : ''}`,
  landmarks: [{ name: 'Next cover', test: ({ label }) => label === 'solution' }],
};

export function DancingLinks(opening: Opening): JSX.Element {
  return <Player animation={animation} {...opening} />;
}
