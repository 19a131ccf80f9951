import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import { range } from '../../../src/core/math/range.ts';
import { rearrangementOf } from '../../../src/core/storage/schemas.ts';
import { type Graph, groupOf, neighboursOf, sortOf, walked } from '../../../src/subjects/group/math/graphPuzzle.ts';
import { writeGraph } from '../../../src/subjects/group/notation/readGraph.ts';
import { sayGraphGroup } from '../../../src/subjects/group/words/puzzles.ts';
import { useExchange } from '../../kit/board/useExchange.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Entry } from '../../kit/controls/Entry.tsx';
import { useEntry } from '../../kit/controls/useEntry.ts';
import { useLink, useLinked } from '../../kit/share/useLinked.ts';
import { onCircle } from '../permutation/geometry.ts';
import { graphField, least, most } from './graphField.ts';
import { Ring, ringRadius } from './Ring.tsx';

const modes = ['draw', 'slide'] as const;

/** A sliding puzzle on a graph that the reader draws, with the order of its group. */
export function GraphPuzzle({ input }: { input: string }): JSX.Element {
  const [stored, setTiles] = useState<number[]>();
  const entry = useEntry(graphField, input, { onRead: () => setTiles(undefined) });
  const graph = entry.value;
  const { size, edges } = graph;
  const tiles = stored ?? range(1, size);
  const [mode, setMode] = useLinked('mode', 'draw', v.picklist(modes));
  useLink('tiles', tiles, rearrangementOf(range(1, size)), setTiles);
  const order = useMemo(() => groupOf(graph).order, [graph]);
  const redraw = (next: Graph): void => entry.setText(writeGraph(next));

  const [held, pickEnd] = useExchange([size, modes.indexOf(mode)], (first, second) => {
    const edge: [number, number] = [Math.min(first, second) + 1, Math.max(first, second) + 1];
    const others = edges.filter((other) => `${other}` !== `${edge}`);
    redraw({ size, edges: others.length < edges.length ? others : [...edges, edge] });
  });
  const blank = tiles.indexOf(size) + 1;
  function slide(index: number): void {
    if (neighboursOf(graph, blank).includes(index + 1)) setTiles(walked(tiles, [blank, index + 1]));
  }
  const pointOf = (vertex: number): string => Object.values(onCircle((vertex - 1) / size, ringRadius)).join(' ');
  const beads = tiles.map((key, index) => ({
    key,
    text: key === size && mode === 'slide' ? '' : key,
    tone: index === held ? ('current' as const) : key === size ? ('muted' as const) : undefined,
  }));
  return (
    <div class="stack">
      <Entry entry={entry} />
      <Ring label="The graph" size={17} beads={beads} onPick={mode === 'draw' ? pickEnd : slide}>
        <path class="thread" d={edges.map(([a, b]) => `M${pointOf(a)}L${pointOf(b)}`).join('')} />
      </Ring>
      <p class="sentence" aria-live="polite">
        {held === undefined
          ? sayGraphGroup(sortOf(graph), size - 1, order)
          : 'Choose another vertex, to add or remove the edge between them.'}
      </p>
      <div class="buttons">
        <Choice
          among={modes}
          chosen={mode}
          onChoose={(next) => {
            setMode(next);
            setTiles(undefined);
          }}
          nameOf={(each) => (each === 'draw' ? 'Draw edges' : 'Slide tiles')}
        />
        <Button onPress={size < most && (() => redraw({ size: size + 1, edges }))}>Add a vertex</Button>
        <Button
          onPress={
            size > least && (() => redraw({ size: size - 1, edges: edges.filter((edge) => !edge.includes(size)) }))
          }
        >
          Remove one
        </Button>
      </div>
    </div>
  );
}
