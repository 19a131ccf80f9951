import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { range } from '../../../src/core/math/range.ts';
import type { SearchNode } from '../../../src/subjects/queens/math/searchTree.ts';
import type { Point } from '../../kit/board/geometry.ts';
import type { Tone } from '../../kit/board/tone.ts';
import { frame, heightOf, layOutTree } from './layOutTree.ts';
import './tree.css';

type Props = {
  n: number;
  /** Only this node's branch is drawn. */
  top: SearchNode;
  /** The number of queens placed so far, which is the last node that has been visited. */
  placed: number;
  /** The nodes from the root to the present board. */
  path: SearchNode[];
  label: string;
};

const radius = 10;

/** Below these gaps a node has no room for its number, or even for a dot. */
const [numberedGap, dottedGap] = [1.7 * radius, 5];

/** The part of the search tree that has been visited. */
export function TreeDrawing({ n, top, placed, path, label }: Props): JSX.Element {
  const { nodes, points, edges, gap } = useMemo(() => layOutTree(top, n), [top, n]);
  const whole = useMemo(() => edges.join(''), [edges]);
  const visited = nodes.filter(({ order }) => order <= placed);
  const isNumbered = gap >= numberedGap;
  /** How much larger the nodes can be drawn on a phone before they touch. */
  const roomToGrow = Math.max(1, Math.min(1.5, gap / (2.6 * radius), frame.height / n / (3.6 * radius)));
  const isSolution = ({ queens }: SearchNode): boolean => queens.length === n;
  const isDeadEnd = (node: SearchNode): boolean => !isSolution(node) && node.children.length === 0;
  const pointOf = (node: SearchNode): Point => points.get(node) as Point;
  const marks = (chosen: SearchNode[], shape: string): string =>
    chosen.map((node) => `M${pointOf(node).x} ${pointOf(node).y}${shape}`).join('');

  function disc(node: SearchNode): JSX.Element {
    const isOnPath = path.includes(node);
    const size = isOnPath ? radius : Math.min(radius, gap / 2 - 0.4);
    let tone: Tone | undefined = isOnPath ? 'current' : undefined;
    if (isSolution(node)) tone = 'holds';
    else if (!isOnPath && isDeadEnd(node)) tone = 'conflict';
    const { x, y } = pointOf(node);
    return (
      <g
        key={node.order}
        class="node"
        data-tone={tone}
        data-strong={node === path.at(-1) || undefined}
        transform={`translate(${x} ${y})`}
      >
        {tone === 'conflict' && <path d={`M0 0v${size + 5}m-5 0h10`} />}
        {tone === 'holds' ? (
          <path d={`M0 ${-size - 3}l${size + 3} ${size + 3}L0 ${size + 3} ${-size - 3} 0z`} />
        ) : (
          <circle r={size} />
        )}
        <text>{node.queens.at(-1)}</text>
      </g>
    );
  }

  return (
    <svg
      style={{ '--room-to-grow': roomToGrow.toFixed(2) }}
      class="drawing search-tree"
      role="img"
      aria-label={label}
      viewBox={`0 0 ${frame.width} ${frame.height + 6}`}
    >
      {range(1, n).map((depth) => (
        <g key={depth} class="level" transform={`translate(0 ${heightOf(depth, n)})`}>
          <text x={6}>{depth}</text>
          <path d={`M18 0H${frame.width}`} />
        </g>
      ))}
      <text class="level" y={frame.top} text-anchor="start">
        Row
      </text>
      {!isNumbered && <path class="edges ahead" d={whole} stroke-width={Math.min(1, 0.25 + gap / 6)} />}
      <path class="edges" d={edges.slice(0, visited.length).join('')} stroke-width={Math.min(1.2, 0.25 + gap / 6)} />
      {!isNumbered && gap >= dottedGap && (
        <>
          <path class="dots" d={marks(visited, 'h0')} />
          <path class="dead-ends" d={marks(visited.filter(isDeadEnd), 'v6m-2.6 0h5.2')} />
        </>
      )}
      {!isNumbered && <path class="found" d={marks(visited.filter(isSolution), 'm0-5l4 5-4 5-4-5z')} />}
      <polyline class="trail" points={path.map((node) => `${pointOf(node).x},${pointOf(node).y}`).join(' ')} />
      {gap < dottedGap ? <path class="dots trail" d={marks(path, 'h0')} /> : (isNumbered ? visited : path).map(disc)}
    </svg>
  );
}
