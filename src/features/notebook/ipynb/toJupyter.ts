import type { Picture } from '../../../core/picture/picture.ts';
import type { Output, Shown } from '../output.ts';
import { notices, sayPlace } from '../words/cells.ts';
import { sayPlot } from '../words/pictures.ts';
import type { JupyterOutput } from './notebook.ts';

export const pictureType = 'application/vnd.permutarium.picture+json';

function aligned(rows: (string | number)[][]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => String(row[column]).length)));
  return rows.map((row) => row.map((entry, column) => String(entry).padStart(widths[column])).join('  ')).join('\n');
}

/** What other programs show in the place of a picture. */
function plainText(picture: Picture): string {
  switch (picture.drawing) {
    case 'grid':
    case 'square':
      return aligned(picture.rows);
    case 'puzzle':
      return `${aligned(picture.rows)}\n${picture.moves}`.trimEnd();
    case 'queens':
      return aligned(picture.columns.map((queen, _, all) => all.map((_, index) => (index + 1 === queen ? 'Q' : '.'))));
    case 'permutation':
      return picture.oneLine.join(' ');
    case 'table':
      return aligned([picture.head, ...picture.rows]);
    case 'tex':
      return picture.tex;
    case 'plot':
      return sayPlot(picture.x, picture.y, picture.series);
    case 'panels':
      return picture.panels.map(({ title, picture: inner }) => `${title}\n${plainText(inner)}`).join('\n\n');
    case 'steps': {
      const { show, say } = picture.frames[picture.frames.length - 1];
      return [show && plainText(show), say].filter(Boolean).join('\n');
    }
    case 'played':
      return `${picture.algorithm}: ${picture.input}`;
  }
}

function bundleOf(shown: Shown): Record<string, unknown> {
  if (typeof shown === 'string') return { 'text/plain': shown };
  const formula = shown.drawing === 'tex' && { 'text/latex': `$$${shown.tex}$$` };
  return { 'text/plain': plainText(shown), ...formula, [pictureType]: shown };
}

export function toJupyter(outputs: Output[], count: number | null): JupyterOutput[] {
  return outputs.flatMap((output): JupyterOutput[] => {
    switch (output.kind) {
      case 'log':
      case 'warning':
        return [{ output_type: 'stream', name: output.kind === 'log' ? 'stdout' : 'stderr', text: output.text }];
      case 'notice':
        return [{ output_type: 'stream', name: 'stderr', text: `${notices[output.about]}\n` }];
      case 'display':
        return [{ output_type: 'display_data', data: bundleOf(output.shown), metadata: {} }];
      case 'result':
        return [{ output_type: 'execute_result', execution_count: count, data: bundleOf(output.shown), metadata: {} }];
      case 'error': {
        const { name, message, places } = output;
        const traceback = [`${name}: ${message}`, ...places.map((place) => `${sayPlace(place)}: ${place.text}`)];
        return [{ output_type: 'error', ename: name, evalue: message, traceback }];
      }
      default:
        return [];
    }
  });
}
