import type { ComponentType, JSX } from 'preact';
import type { DrawingProps, Drawings } from '../../kit/board/drawing.ts';
import { GridDrawing } from '../../kit/board/GridDrawing.tsx';
import { subjectDrawings } from '../subjects/drawings.ts';

type Props = Omit<DrawingProps, 'marks'> &
  Partial<Pick<DrawingProps, 'marks'>> & {
    /** Drawings too heavy for every chapter to load, such as plots and players. */
    more?: Drawings;
  };

const boards: Drawings = { grid: GridDrawing, ...subjectDrawings };

/** Draws any picture: for an exercise, the checker, a cell or paper. */
export function PictureView({ more, marks = [], ...props }: Props): JSX.Element {
  const { drawing } = props.picture;
  const Drawing = (more?.[drawing] ?? boards[drawing]) as ComponentType<DrawingProps> | undefined;
  if (!Drawing) throw new Error(`Expected a subject’s drawings.tsx to draw "${drawing}", but none does.`);
  return <Drawing {...props} marks={marks} />;
}
