import { type ComponentChildren, isValidElement, type JSX, toChildArray } from 'preact';
import { type Cell, cellsOf, indexOf, type Shape } from '../../../src/core/math/grid.ts';
import { range } from '../../../src/core/math/range.ts';
import { Grounds } from './Grounds.tsx';
import { centreOf, fontSizeFor, unit } from './geometry.ts';
import type { Tone } from './tone.ts';
import { colourNames } from './tone.ts';
import { useCursor } from './useCursor.ts';

export type Face = {
  text?: string | number;
  /** A tint, or with `strong` a solid colour. */
  tone?: Tone;
  strong?: boolean;
  /** For a cell without a tone: a depth of shading from 0 to 1. */
  level?: number;
  /** What a screen reader says in place of the text and the name of its colour. */
  spoken?: string;
};

/** A tile slides when its `cell` changes and its `key` does not. */
export type Tile = Face & { key: string | number; cell: Cell };

/** Room round the board for sums, labels and arrows, in cells. */
export type Margin = { top?: number; right?: number; bottom?: number; left?: number };

export type BoardProps = {
  shape: Shape;
  label: string;
  face?: (cell: Cell) => Face;
  tiles?: Tile[];
  /** The longest text that a cell may come to hold, so that the type keeps its size. */
  digits?: number;
  chequered?: boolean;
  /** Draws a heavier rule round each block of this many cells a side. */
  blocks?: number;
  margin?: Margin;
  /** The largest side of a cell, in rem. The board shrinks to fit while it can be read, and then scrolls. */
  cellSize?: number;
  onPick?: (cell: Cell) => void;
  /** For a caller that scrolls a wide board itself. */
  bare?: boolean;
  /** For one of many small boards with no text. A screen reader hears only the label, which must say all. */
  thumbnail?: boolean;
  /**
   * SVG in the coordinates of geometry.ts, drawn over the cells and hidden from screen readers.
   * They hear instead what a child's static `describe(props)` says, if it has one.
   */
  children?: ComponentChildren;
};

/** In rem: the smallest lettering, the smallest cell that a finger can pick, and the room on the narrowest phone. */
const [leastType, leastTarget, leastRoom] = [0.5, 1.5, 16.5];

function descriptionOf(overlays: ComponentChildren): string | undefined {
  const said = toChildArray(overlays).map(
    (child) => isValidElement(child) && Object(child.type).describe?.(child.props),
  );
  return said.filter(Boolean).join(' ') || undefined;
}

function rules({ rows, columns }: Shape, every: number): string {
  const across = range(1, Math.ceil(rows / every) - 1).map((k) => `M0 ${k * every * unit}h${columns * unit}`);
  const down = range(1, Math.ceil(columns / every) - 1).map((k) => `M${k * every * unit} 0v${rows * unit}`);
  return [...across, ...down].join('');
}

function TileShape({ cell, text, tone, strong }: Tile): JSX.Element {
  const { x, y } = centreOf(cell);
  const side = unit - 4;
  return (
    <g
      class="tile"
      data-tone={tone}
      data-strong={strong || undefined}
      style={{ transform: `translate(${x}px,${y}px)` }}
    >
      <rect x={-side / 2} y={-side / 2} width={side} height={side} rx={4} />
      <text>{text}</text>
    </g>
  );
}

/** Every grid in the book: magic squares, chessboards and sliding puzzles. */
export function Board(props: BoardProps): JSX.Element {
  const { shape, label, face, tiles = [], blocks, chequered, cellSize = 3, onPick, children } = props;
  const { rows, columns } = shape;
  const { top = 0, right = 0, bottom = 0, left = 0 } = props.margin ?? {};
  const [width, height] = [left + columns + right, top + rows + bottom];
  const [cursor, interactive] = useCursor(shape, (cell) => onPick?.(cell));
  const tileAt = new Map(tiles.map((tile) => [indexOf(shape, tile.cell), tile]));
  const faces = cellsOf(shape).map((cell) => face?.(cell) ?? {});
  const fontSize = fontSizeFor(props.digits ?? String(rows * columns).length);
  const isLettered = tiles.length > 0 || faces.some(({ text }) => text !== undefined);
  const leastCell = Math.max(onPick ? leastTarget : 0, isLettered ? (leastType * unit) / fontSize : 0);
  const leastWidth = width * Math.min(cellSize, leastCell);

  function square(cell: Cell): JSX.Element {
    const own = faces[indexOf(shape, cell)];
    const { spoken, text, tone } = tileAt.get(indexOf(shape, cell)) ?? own;
    const name = String(spoken ?? text ?? 'empty');
    // Some screen readers read a table by its cells' contents, and pass over their labels.
    const isUnwritten = name !== String(own.text ?? 'empty');
    const { x } = centreOf(cell);
    const heard = {
      role: onPick ? 'gridcell' : 'cell',
      'aria-label': isUnwritten || own.text === undefined ? name : undefined,
      'aria-description': spoken === undefined && tone ? colourNames[tone] : undefined,
    } as const;
    const look = { x, 'data-strong': (own.strong && own.tone) || undefined };
    // Most cells are one element, since pages hold a thousand of them.
    if (!onPick && own.text === undefined && isUnwritten) {
      return (
        <text {...heard} aria-label={undefined} class="spoken" x={x}>
          {name}
        </text>
      );
    }
    if (!onPick && own.text !== undefined && !isUnwritten) {
      return (
        <text {...heard} {...look}>
          {own.text}
        </text>
      );
    }
    return (
      <g {...heard} {...(onPick && interactive(cell))}>
        {onPick && <rect x={x - unit / 2} y={-unit / 2} width={unit} height={unit} />}
        {own.text !== undefined && (
          <text {...look} aria-hidden={isUnwritten || undefined}>
            {own.text}
          </text>
        )}
        {isUnwritten && (
          <text class="spoken" x={x}>
            {name}
          </text>
        )}
      </g>
    );
  }

  const drawn = (
    <svg
      class={`board${chequered ? ' chequered' : ''}${tiles.length > 0 ? ' tray' : ''}`}
      role={onPick ? 'grid' : props.thumbnail ? 'img' : 'table'}
      aria-label={label}
      aria-description={descriptionOf(children)}
      viewBox={`${-left * unit - 2} ${-top * unit - 2} ${width * unit + 4} ${height * unit + 4}`}
      font-size={fontSize}
      style={{ width: `${width * cellSize}rem` }}
    >
      <Grounds shape={shape} faces={faces} chequered={chequered} />
      {range(1, props.thumbnail ? 0 : rows).map((row) => (
        // biome-ignore lint/a11y/useSemanticElements: SVG has no element for a row
        <g role="row" class="row" key={row} transform={`translate(0 ${(row - 0.5) * unit})`}>
          {range(1, columns).map((column) => square({ row, column }))}
        </g>
      ))}
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing in the overlay takes the focus */}
      <g class="overlay" aria-hidden="true">
        {!chequered && tiles.length === 0 && <path class="rules" d={rules(shape, 1)} />}
        {blocks && <path class="rules heavy" d={rules(shape, blocks)} />}
        <rect class="edge" width={columns * unit} height={rows * unit} />
        {/* A fixed order in the document, because a browser does not animate an element that has been moved. */}
        {tiles
          .toSorted((a, b) => (a.key < b.key ? -1 : 1))
          .map((tile) => (
            <TileShape {...tile} key={tile.key} />
          ))}
        {children}
        {onPick && (
          <rect
            class="cursor"
            x={(cursor.column - 1) * unit}
            y={(cursor.row - 1) * unit}
            width={unit}
            height={unit}
            rx={4}
          />
        )}
      </g>
    </svg>
  );
  if (props.bare || leastWidth <= leastRoom) return drawn;
  return (
    <div
      class="wide-board scroller"
      style={{ '--least': `${leastWidth.toFixed(2)}rem` }}
      tabIndex={onPick ? undefined : 0}
    >
      {drawn}
    </div>
  );
}
