import type { JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useMemo } from 'preact/hooks';
import { at, fromRows, indexOf } from '../../../src/core/math/grid.ts';
import type { Picture, PictureOf } from '../../../src/core/picture/schema.ts';
import { cannotDraw } from '../../../src/features/notebook/words/pictures.ts';
import { attackPairs } from '../../../src/subjects/queens/math/attackPairs.ts';
import { fromColumns } from '../../../src/subjects/queens/math/placement.ts';
import { Board } from '../../kit/board/Board.tsx';
import { Panel } from '../../kit/board/Panel.tsx';
import { DiagonalWalk } from '../../subjects/magic/DiagonalWalk.tsx';
import { ExpandBlocks } from '../../subjects/magic/ExpandBlocks.tsx';
import { FillMarkSwap } from '../../subjects/magic/FillMarkSwap.tsx';
import { Sums, sumsMargin } from '../../subjects/magic/Sums.tsx';
import { MergeCount } from '../../subjects/permutation/MergeCount.tsx';
import { NeighbourSort } from '../../subjects/permutation/NeighbourSort.tsx';
import { Wiring } from '../../subjects/permutation/Wiring.tsx';
import { PuzzleBoard } from '../../subjects/puzzle/PuzzleBoard.tsx';
import { Replay } from '../../subjects/puzzle/Replay.tsx';
import { Backtracking } from '../../subjects/queens/Backtracking.tsx';
import { QueensBoard } from '../../subjects/queens/QueensBoard.tsx';
import { basisOf } from './basisOf.ts';
import { Formula } from './Formula.tsx';
import { PlotView } from './PlotView.tsx';
import { StepsView } from './StepsView.tsx';
import { TableView } from './TableView.tsx';

const figures = {
  diagonalWalk: DiagonalWalk,
  fillMarkSwap: FillMarkSwap,
  expandBlocks: ExpandBlocks,
  neighbourSort: NeighbourSort,
  mergeCount: MergeCount,
  backtrack: Backtracking,
};

function GridView({ drawing, rows, marked }: PictureOf<'grid' | 'square'>): JSX.Element {
  const grid = fromRows(rows);
  const isSquare = drawing === 'square';
  const lit = new Set(marked);
  return (
    <Board
      shape={grid}
      label={isSquare ? `Square of order ${grid.rows}` : `Grid of ${grid.rows} by ${grid.columns}`}
      cellSize={2.4}
      digits={Math.max(...rows.flat().map((value) => String(value).length))}
      margin={isSquare ? sumsMargin : undefined}
      face={(cell) => {
        const text = isSquare && at(grid, cell) === 0 ? undefined : String(at(grid, cell)).replace('-', '−');
        return lit.has(indexOf(grid, cell))
          ? { text, tone: 'attention', strong: true, spoken: `${text ?? 'empty'}, marked` }
          : { text };
      }}
    >
      {isSquare && <Sums square={grid} />}
    </Board>
  );
}

function PuzzleView({ rows, moves }: PictureOf<'puzzle'>): JSX.Element {
  const board = useMemo(() => fromRows(rows), [rows]);
  return moves ? <Replay board={board} moves={moves} /> : <PuzzleBoard board={board} cellSize={2.8} />;
}

function QueensView({ columns }: PictureOf<'queens'>): JSX.Element {
  const all = fromColumns(columns);
  const placement = { ...all, queens: all.queens.filter(({ column }) => column > 0) };
  return <QueensBoard label="Queens" placement={placement} attacks={attackPairs(placement)} cellSize={2.1} />;
}

function Drawing({ picture }: { picture: Picture }): JSX.Element {
  switch (picture.drawing) {
    case 'grid':
    case 'square':
      return <GridView {...picture} />;
    case 'puzzle':
      return <PuzzleView {...picture} />;
    case 'queens':
      return <QueensView {...picture} />;
    case 'permutation':
      return <Wiring stages={[{ p: picture.oneLine }]} height={90} size={2.6} />;
    case 'table':
      return <TableView {...picture} />;
    case 'tex':
      return <Formula tex={picture.tex} display />;
    case 'plot':
      return <PlotView {...picture} />;
    case 'steps':
      return <StepsView {...picture} View={Drawing} />;
    case 'played': {
      const Figure = figures[picture.algorithm];
      return <Figure key={picture.input} input={picture.input} />;
    }
    case 'panels':
      return (
        <div class="panels">
          {picture.panels.map(({ title, picture: inner }, index) => (
            <Panel key={index} title={title} basis={picture.panels.length > 4 ? 10 : basisOf(inner)}>
              <Drawing picture={inner} />
            </Panel>
          ))}
        </div>
      );
  }
}

/** Draws what a cell showed. A picture that passes the schema may still make no sense, and must not break the page. */
export function PictureView({ picture }: { picture: Picture }): JSX.Element {
  const [error, reset] = useErrorBoundary();
  useLayoutEffect(() => error && reset(), [picture]);
  return error ? <p class="notice">{cannotDraw}</p> : <Drawing picture={picture} />;
}
