import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { range } from '../../../src/core/math/range.ts';
import type { Symmetry } from '../../../src/core/math/symmetry.ts';
import { classesOf } from '../../../src/subjects/queens/math/classesOf.ts';
import { countClasses } from '../../../src/subjects/queens/math/countClasses.ts';
import { symmetryBetween } from '../../../src/subjects/queens/math/images.ts';
import { listSolutions } from '../../../src/subjects/queens/math/listSolutions.ts';
import { sayColumns } from '../../../src/subjects/queens/words/squares.ts';
import { type Stage, sayStage, stageNames } from '../../../src/subjects/queens/words/symmetry.ts';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Entry } from '../../kit/controls/Entry.tsx';
import { useEntry } from '../../kit/controls/useEntry.ts';
import { useLinked } from '../../kit/share/useLinked.ts';
import { sizeField } from './sizeField.ts';
import { Thumbnail } from './Thumbnail.tsx';
import './classes.css';

const field = sizeField(4, 8);

const [width, height] = [600, 420];
const stages = Object.keys(stageNames) as Stage[];

/** Every motion is a rotation and a scaling, so that a browser can glide from one to another. */
const motions: Record<Symmetry, string> = {
  identity: 'rotate(0deg) scale(1,1)',
  quarterTurn: 'rotate(90deg) scale(1,1)',
  halfTurn: 'rotate(180deg) scale(1,1)',
  threeQuarterTurn: 'rotate(-90deg) scale(1,1)',
  leftRight: 'rotate(0deg) scale(-1,1)',
  topBottom: 'rotate(0deg) scale(1,-1)',
  mainDiagonal: 'rotate(90deg) scale(1,-1)',
  antiDiagonal: 'rotate(90deg) scale(-1,1)',
};

type Slot = { x: number; y: number; pitch: number };

/** A place in a centred grid of squares, as large as will fit. */
function slotIn(rows: number, columns: number, row: number, column: number): Slot {
  const pitch = Math.min(200, width / columns, height / rows);
  const centred = (index: number, count: number, room: number): number =>
    Math.round(room / 2 + (index - (count - 1) / 2) * pitch);
  return { x: centred(column, columns, width), y: centred(row, rows, height), pitch };
}

/** The places of `count` squares, set out in reading order. */
function slotsFor(count: number): Slot[] {
  const slotOf = (index: number, columns: number): Slot =>
    slotIn(Math.ceil(count / columns), columns, Math.floor(index / columns), index % columns);
  const widest = range(1, count).reduce((best, each) => (slotOf(0, each).pitch >= slotOf(0, best).pitch ? each : best));
  return range(0, count - 1).map((index) => slotOf(index, widest));
}

/** All the solutions of a board: listed, sorted into their orbits, and folded to one of each. */
export function Classes({ input }: { input: number }): JSX.Element {
  const entry = useEntry(field, input);
  const n = entry.value;
  const [stage, setStage] = useLinked('stage', 'sorted', v.picklist(stages));
  const shape = { rows: n, columns: n };
  const classes = useMemo(() => classesOf(n), [n]);
  const names = useMemo(() => listSolutions(shape).map(sayColumns), [n]);
  const [listed, folded] = [slotsFor(names.length), slotsFor(classes.length)];
  // Preact passes over an element that it has seen before, so a new stage only moves the boards.
  const boards = useMemo(
    () => classes.map((members) => members.map((columns) => <Thumbnail columns={columns} />)),
    [classes],
  );
  const longest = Math.max(...classes.map(({ length }) => length));
  const sentence = sayStage(stage, names.length, countClasses(shape, names.length));

  function transformOf(group: number, place: number): string {
    const members = classes[group];
    const { x, y, pitch } = {
      listed: () => listed[names.indexOf(sayColumns(members[place]))],
      sorted: () =>
        classes.length > longest
          ? slotIn(longest, classes.length, place, group)
          : slotIn(classes.length, longest, group, place),
      folded: () => folded[group],
    }[stage]();
    const isFolded = stage === 'folded';
    const motion = motions[(isFolded && symmetryBetween(members[place], members[0])) || 'identity'];
    return `translate(${x}px,${isFolded ? y - 10 : y}px) scale(${Math.round(pitch * (isFolded ? 0.76 : 0.88))}) ${motion}`;
  }

  return (
    <div class="stack">
      <Entry entry={entry}>
        <Choice among={stages} chosen={stage} onChoose={setStage} nameOf={(each) => stageNames[each]} />
      </Entry>
      <svg class="drawing classes" role="img" aria-label={sentence} viewBox={`0 0 ${width} ${height}`}>
        {classes.map((members, group) => {
          const { x, y, pitch } = folded[group];
          return (
            <g key={sayColumns(members[0])} data-tone={members.length < 8 ? 'attention' : undefined}>
              {/* The first member is drawn last, so that the others fold beneath it. */}
              {[...members.keys()].reverse().map((place) => (
                <g key={place} class="member" style={{ transform: transformOf(group, place) }}>
                  <title>{sayColumns(members[place])}</title>
                  {boards[group][place]}
                </g>
              ))}
              {stage === 'folded' && (
                <text x={x} y={y + 0.38 * pitch + 2}>
                  <tspan class="name">{members[0].join(' ')}&emsp;</tspan>
                  <tspan class="size">× {members.length}</tspan>
                </text>
              )}
            </g>
          );
        })}
      </svg>
      <p class="sentence" aria-live="polite">
        {sentence}
      </p>
    </div>
  );
}
