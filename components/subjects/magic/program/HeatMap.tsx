import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Cell, Grid } from '../../../../src/core/math/grid.ts';
import { numeral } from '../../../../src/core/words/phrases.ts';

type Props = { order: number; dots?: Grid; chosen: Cell; onPick: (cell: Cell) => void };

/** One blue in varying opacity, which reads on both the light and the dark page. */
const blue = [40, 112, 208];

function paint(canvas: HTMLCanvasElement, { rows: side, cells }: Grid): void {
  const image = new ImageData(side, side);
  const { data } = image;
  for (let dot = 0; dot < cells.length; dot++) {
    for (let channel = 0; channel < 3; channel++) data[4 * dot + channel] = blue[channel];
    data[4 * dot + 3] = 255 * cells[dot];
  }
  canvas.width = side;
  canvas.height = side;
  canvas.getContext('2d')?.putImageData(image, 0, 0);
}

/** A square too large for numerals, as shades. A click or the arrow keys choose a cell. Without dots, the last ones fade. */
export function HeatMap({ order: n, dots, chosen, onPick }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (canvas.current && dots) paint(canvas.current, dots);
  }, [dots]);

  const within = (k: number): number => Math.max(1, Math.min(n, Math.ceil(k)));
  const pick = (row: number, column: number): void => onPick({ row: within(row), column: within(column) });
  const percent = (k: number): string => `${(100 * (k - 0.5)) / n}%`;

  function onClick({ currentTarget, clientX, clientY, detail }: MouseEvent): void {
    // Enter and Space click too, but at no place.
    if (detail === 0) return;
    const { top, left, width, height } = (currentTarget as Element).getBoundingClientRect();
    pick((n * (clientY - top)) / height, (n * (clientX - left)) / width);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const move = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
    if (!move) return;
    event.preventDefault();
    pick(chosen.row + move[0], chosen.column + move[1]);
  }

  return (
    <div class="heat-map" aria-busy={!dots}>
      <button
        type="button"
        aria-label={`Heat map of order ${numeral(n)}. The arrow keys choose a cell.`}
        onClick={onClick}
        onKeyDown={onKeyDown}
      >
        <canvas ref={canvas} class={n <= 128 ? 'coarse' : undefined} />
        <span class="mark" style={{ top: percent(chosen.row), left: percent(chosen.column) }} />
      </button>
      <p class="scale">
        1<span style={{ '--blue': `rgb(${blue.join(' ')})` }} />
        {numeral(n * n)}
      </p>
    </div>
  );
}
