import type { JSX } from 'preact';
import type { Note } from '../../../src/core/exercise/kind.ts';
import type { Picture, Widget } from '../../../src/core/exercise/question.ts';
import { at, type Cell, fromRows, includesCell } from '../../../src/core/math/grid.ts';
import { placesOf } from '../../../src/subjects/permutation/math/placesOf.ts';
import { sayQueenSquare } from '../../../src/subjects/queens/words/squares.ts';
import { Band } from '../../kit/board/Band.tsx';
import { Board, type Face } from '../../kit/board/Board.tsx';
import { Rulers, rulersMargin } from '../../kit/board/Rulers.tsx';
import type { Tone } from '../../kit/board/tone.ts';
import { Sums, sumsMargin } from '../../subjects/magic/Sums.tsx';
import { Wiring } from '../../subjects/permutation/Wiring.tsx';
import { LoopBoard } from '../../subjects/puzzle/loop/LoopBoard.tsx';
import { PuzzleBoard } from '../../subjects/puzzle/PuzzleBoard.tsx';
import { QueensBoard } from '../../subjects/queens/QueensBoard.tsx';
import '../../subjects/queens/queens.css';

/** The places to mark on a picture: red for findings, amber for hints. */
export type Marks = { notes: Note[]; tone: Tone };

/** The notes that mark one of a question's pictures, or without `picture` the widget's board. */
export function notesOn(notes: Note[], widget: Widget, picture?: number): Note[] {
  return notes.filter((note) => (note.picture ?? (widget.sort === 'text' ? 0 : undefined)) === picture);
}

type Props = {
  picture: Picture;
  label?: string;
  marks?: Marks;
  small?: boolean;
  onPick?: (cell: Cell) => void;
  onMoves?: (moves: string, from: Cell) => void;
};

/** More rings than this would hide the numbers. */
const mostBands = 2;

const erasedFace: Face = { text: '?', spoken: 'erased', tone: 'attention' };

/** Draws any picture of an exercise. */
export function PictureView({ picture, marks, small, onPick, onMoves, ...props }: Props): JSX.Element {
  const label = props.label ?? picture.caption ?? 'The board of the question';
  const { notes = [], tone = 'conflict' } = marks ?? {};
  const lines = notes.flatMap((note) => note.lines ?? []);
  function toneOf(cell: Cell): Tone | undefined {
    if (notes.some(({ cells = [] }) => includesCell(cells, cell))) return tone;
    return includesCell(picture.chosen ?? [], cell) ? 'current' : undefined;
  }
  function faceOf(value: number, cell: Cell): Face {
    const [text, own] = [value === 0 ? undefined : value, toneOf(cell)];
    const spoken = `${text ?? 'empty'}, ${own === 'current' ? 'chosen' : 'marked'}`;
    return own ? { text, spoken, tone: own, strong: true } : { text };
  }

  if (picture.sort === 'queens') {
    const { placement } = picture;
    const isDrawn = (cell: Cell): boolean => includesCell(placement.queens, cell);
    function face(cell: Cell): Face {
      if (toneOf(cell) !== tone) return {};
      return { tone, text: isDrawn(cell) ? undefined : '•', spoken: `${sayQueenSquare(isDrawn(cell), false)}, marked` };
    }
    return (
      <QueensBoard
        label={label}
        placement={placement}
        attacks={lines.filter((ends) => ends.some(isDrawn))}
        toneOf={toneOf}
        face={face}
        cellSize={small ? 8.7 / placement.rows : Math.min(2.4, 20 / placement.rows)}
        rulers={!small}
        onPick={onPick}
      />
    );
  }
  if (picture.sort === 'puzzle') {
    const { grid, loop, erased, blankAs } = picture;
    const Puzzle = loop ? LoopBoard : PuzzleBoard;
    return (
      <Puzzle
        board={grid}
        label={label}
        look={(tile, cell) => (erased?.includes(tile) ? erasedFace : faceOf(tile, cell))}
        cellSize={small ? 2.2 : loop ? 3.6 : 3}
        margin={blankAs ? sumsMargin : undefined}
        onPick={onPick}
        onSlide={onMoves && ((slides) => onMoves(slides.map(({ direction }) => direction).join(''), slides[0].blank))}
      >
        {blankAs && <Sums square={{ ...grid, cells: Array.from(grid.cells, (tile) => tile || blankAs) }} />}
      </Puzzle>
    );
  }
  if (picture.sort === 'permutation') {
    const places = placesOf(picture.oneLine);
    if (picture.wires) {
      const toneOfWire = (start: number) => toneOf({ row: 2, column: places.indexOf(start) + 1 });
      return <Wiring stages={[{ p: picture.oneLine }]} toneOf={toneOfWire} size={2.4} />;
    }
    const table = fromRows([places, picture.oneLine]);
    const face = (cell: Cell): Face => ({ ...(cell.row === 1 && { tone: 'muted' }), ...faceOf(at(table, cell), cell) });
    return <Board shape={table} label={label} face={face} cellSize={2.2} onPick={onPick} />;
  }

  const { grid, blocks, sums } = picture;
  return (
    <Board
      shape={grid}
      label={label}
      face={(cell) => faceOf(at(grid, cell), cell)}
      digits={String(Math.max(...Array.from(grid.cells))).length}
      blocks={blocks}
      margin={{ ...(!small && rulersMargin), ...(sums && sumsMargin) }}
      cellSize={small ? 2 : Math.min(2.8, 21 / grid.columns)}
      onPick={onPick}
    >
      {!small && <Rulers shape={grid} />}
      {lines.length <= mostBands &&
        lines.map(([from, to], index) => <Band key={index} from={from} to={to} tone={tone} />)}
      {sums && <Sums square={grid} />}
    </Board>
  );
}
