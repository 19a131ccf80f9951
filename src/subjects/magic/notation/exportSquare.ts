import type { Square } from '../../../core/math/grid.ts';

export type Format = 'csv' | 'tex';

/** A square as CSV or as a TeX array. `report` is told what fraction of the rows is done. */
export function exportSquare({ rows: n, cells }: Square, format: Format, report?: (fraction: number) => void): string {
  const lines = Array.from({ length: n }, (_, row) => {
    report?.(row / n);
    return cells.subarray(row * n, (row + 1) * n).join(format === 'csv' ? ',' : ' & ');
  });
  if (format === 'csv') return `${lines.join('\n')}\n`;
  // An array, because amsmath's matrices stop at ten columns.
  return `\\begin{array}{${'r'.repeat(n)}}\n${lines.join(' \\\\\n')}\n\\end{array}\n`;
}
