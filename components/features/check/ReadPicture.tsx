import type { JSX } from 'preact';
import { at, type Cell, cellsOf, includesCell } from '../../../src/core/math/grid.ts';
import { cellsOnLine } from '../../../src/core/math/lines.ts';
import type { Fault, Picture } from '../../../src/features/checker/summarise.ts';
import { Band } from '../../kit/board/Band.tsx';
import { Board, type Face } from '../../kit/board/Board.tsx';
import { Rulers, rulersMargin } from '../../kit/board/Rulers.tsx';
import { Sums, sumsMargin } from '../../subjects/magic/Sums.tsx';
import { QueensBoard } from '../../subjects/queens/QueensBoard.tsx';

type Props = { picture: Picture /** The faults to mark. */; faults: Fault[]; isCorner: boolean };

const label = 'What was read';

/** More rings than this would hide the square, whose sums mark the wrong lines anyway. */
const mostBands = 2;

/** What the checker read, with the cells and lines of its findings marked. */
export function ReadPicture({ picture, faults, isCorner }: Props): JSX.Element {
  if (picture.kind === 'queens') {
    const { placement } = picture;
    const isDrawn = (cell: Cell): boolean => includesCell(placement.queens, cell);
    const attacks = faults.filter(({ kind, cells }) => kind === 'attack' && cells.every(isDrawn));
    return (
      <QueensBoard
        label={label}
        placement={placement}
        attacks={attacks.map(({ cells }) => [cells[0], cells[1]])}
        rulers
      />
    );
  }

  const { grid } = picture;
  const digits = Math.max(...cellsOf(grid).map((cell) => String(at(grid, cell)).length));
  function face(cell: Cell): Face {
    const text = String(at(grid, cell)).replace('-', '−');
    const fault = faults.find(({ cells }) => includesCell(cells, cell));
    return fault
      ? { text, spoken: `${text}, marked`, tone: fault.kind === 'exchange' ? 'attention' : 'conflict', strong: true }
      : { text };
  }

  if (picture.kind === 'permutation')
    return <Board shape={grid} label={label} digits={digits} face={face} cellSize={2.6} />;
  if (picture.kind === 'puzzle') {
    const isBlank = (cell: Cell): boolean => at(grid, cell) === 0;
    const tiles = cellsOf(grid).flatMap((cell, key) => (isBlank(cell) ? [] : [{ key, cell, ...face(cell) }]));
    return (
      <Board
        shape={grid}
        label={label}
        digits={digits}
        tiles={tiles}
        margin={rulersMargin}
        face={(cell) => (isBlank(cell) ? { tone: face(cell).tone, spoken: 'blank' } : {})}
      >
        <Rulers shape={grid} />
      </Board>
    );
  }

  const lines = isCorner ? [] : faults.flatMap(({ line }) => (line ? [cellsOnLine(line, grid.rows)] : []));
  return (
    <Board
      shape={grid}
      label={label}
      digits={digits}
      face={face}
      margin={isCorner ? rulersMargin : { ...rulersMargin, ...sumsMargin }}
    >
      <Rulers shape={grid} />
      {lines.length <= mostBands &&
        lines.map((cells, index) => <Band key={index} from={cells[0]} to={cells[cells.length - 1]} tone="conflict" />)}
      {!isCorner && <Sums square={grid} target={picture.target} wrong="conflict" />}
    </Board>
  );
}
