import { seedOf } from '../../exercises/spec.ts';
import { type NotebookCell, staleMark } from './notebook.ts';

/** Whether the cell's outputs came from other code than it now holds. */
export const isStale = (cell: NotebookCell): boolean => staleMark in cell.metadata;

/** The cell with other text. Its metadata then notes, by a hash, the code that gave its outputs, until that is back. */
export function withSource(cell: NotebookCell, source: string): NotebookCell {
  if (cell.cell_type !== 'code' || cell.outputs.length === 0) return { ...cell, source };
  const { [staleMark]: ran = seedOf(cell.source), ...metadata } = cell.metadata;
  return { ...cell, source, metadata: ran === seedOf(source) ? metadata : { ...metadata, [staleMark]: ran } };
}
