import type { JSX } from 'preact';
import type { Look } from './BoardAndRing.tsx';
import './loop.css';

type Props = { row: number[]; label: string; look: Look /** A number to write under each tile. */; notes?: number[] };

/** Tiles under the numbers of their places. On a narrow screen a long row breaks after eight. */
export function TileRow({ row, label, look, notes }: Props): JSX.Element {
  const narrow = row.length > 10 ? 8 : row.length;
  return (
    <div
      class={notes ? 'tile-row noted' : 'tile-row'}
      role="img"
      aria-label={`${label}: ${row.join(', ')}`}
      style={{ '--wide': row.length, '--narrow': narrow }}
    >
      {row.map((_, index) => (
        <div key={index} class="slot">
          <span>{index + 1}</span>
          {notes && <span class={notes[index] > 0 ? 'note' : undefined}>{notes[index]}</span>}
        </div>
      ))}
      {/* A fixed order in the document, because a browser does not animate an element that has been moved. */}
      {row
        .toSorted((a, b) => a - b)
        .map((tile) => {
          const index = row.indexOf(tile);
          const { tone, strong } = look(tile) ?? {};
          const style = { '--index': index, '--column': index % narrow, '--line': Math.floor(index / narrow) };
          return (
            <div key={tile} class="piece" data-tone={tone} data-strong={strong || undefined} style={style}>
              <span>{tile}</span>
            </div>
          );
        })}
    </div>
  );
}
