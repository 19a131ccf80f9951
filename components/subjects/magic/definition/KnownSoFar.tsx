import type { JSX } from 'preact';
import { at, type Cell, type Grid } from '../../../../src/core/math/grid.ts';
import { Board, type Face } from '../../../kit/board/Board.tsx';
import { Panel } from '../../../kit/board/Panel.tsx';

/** Each stage has a title, and names the numbers that it places. */
type Props = { square: Grid; stages: Record<string, number[]> };

/** A square as an argument fills it in, with the newest numbers lit. */
export function KnownSoFar({ square, stages }: Props): JSX.Element {
  const lists = Object.values(stages);
  return (
    <div class="panels abreast">
      {Object.keys(stages).map((title, stage) => {
        function face(cell: Cell): Face {
          const text = at(square, cell);
          if (lists[stage].includes(text)) return { text, tone: 'current', strong: true };
          return lists.slice(0, stage).flat().includes(text) ? { text } : {};
        }
        return (
          <Panel key={title} title={title}>
            <Board shape={square} label={title} face={face} cellSize={2.6} />
          </Panel>
        );
      })}
    </div>
  );
}
