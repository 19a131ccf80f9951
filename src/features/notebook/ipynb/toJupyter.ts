import * as v from 'valibot';
import { type Control, controlSchema } from '../../../core/library/controls.ts';
import type { Picture } from '../../../core/picture/picture.ts';
import { pictureSchema } from '../../../core/picture/schema.ts';
import type { Output, Shown } from '../output.ts';
import { notices, python, sayControl, sayPlace } from '../words/cells.ts';
import { sayPlot } from '../words/pictures.ts';
import type { JupyterOutput } from './notebook.ts';

export const pictureType = 'application/vnd.permutarium.picture+json';
const controlType = 'application/vnd.permutarium.control+json';

function dataIn<Data>(output: JupyterOutput, type: string, schema: v.GenericSchema<unknown, Data>): Data | undefined {
  if (!('data' in output && type in output.data)) return undefined;
  const parsed = v.safeParse(schema, output.data[type]);
  return parsed.success ? parsed.output : undefined;
}

export const pictureIn = (output: JupyterOutput): Picture | undefined => dataIn(output, pictureType, pictureSchema);

export const controlIn = (output: JupyterOutput): Control | undefined => dataIn(output, controlType, controlSchema);

/** The book draws a picture from its data, and makes the other forms again for each download. */
export function withoutImage(output: JupyterOutput): JupyterOutput {
  if (!('data' in output) || !pictureIn(output)) return output;
  const { 'image/svg+xml': _image, 'text/html': _html, ...data } = output.data;
  return { ...output, data };
}

function aligned(rows: (string | number)[][]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => String(row[column]).length)));
  return rows.map((row) => row.map((entry, column) => String(entry).padStart(widths[column])).join('  ')).join('\n');
}

/** What is shown where a picture cannot be. */
export function plainText(picture: Picture): string {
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
      case 'control': {
        const data = { 'text/plain': sayControl(output.control), [controlType]: output.control };
        return [{ output_type: 'display_data', data, metadata: {} }];
      }
      case 'result':
        return [{ output_type: 'execute_result', execution_count: count, data: bundleOf(output.shown), metadata: {} }];
      case 'error': {
        const { name, message, places } = output;
        const traceback = [`${name}: ${message}`, ...places.map((place) => `${sayPlace(place)}: ${place.text}`)];
        if (output.isPython) traceback.push(`${python.advice} ${python.link} See /${python.path} in the book.`);
        return [{ output_type: 'error', ename: name, evalue: message, traceback }];
      }
      default:
        return [];
    }
  });
}
