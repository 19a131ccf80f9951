import Papa from 'papaparse';
import type { Read } from '../../../core/exercise/marking.ts';
import { refused, taken } from '../../../core/exercise/part.ts';
import type { Source } from '../../../core/storage/file.ts';
import { tableText } from '../files.ts';
import { asTyped } from '../listRows.ts';
import { type Person, readRows } from '../readClassList.ts';
import { exportRefusals } from '../words/gradebook.ts';
import { type Platform, spreadsheet } from './platforms.ts';

/** A column of marks. `most` is its maximum as the file writes it, where the file says. */
export type MarksColumn = { place: number; heading: string; title: string; most?: string };

/** A gradebook as a platform exported it, with all that is needed to write it back as it came. */
export type Exported = {
  platform: Platform;
  cells: string[][];
  /** The row of headings, and any that holds the maxima. */
  top: number;
  mostRow: number;
  people: Person[];
  columns: MarksColumn[];
  layout: { delimiter: string; newline: string; quotes: boolean; mark: 'utf-8' | 'utf-16' | undefined };
};

export const numberIn = (cell = ''): number | undefined =>
  /^\d+(?:[.,]\d+)?$/.test(cell.trim()) ? Number(cell.replace(',', '.')) : undefined;

/** Every row ends as the first does. A line break within a quoted cell stays as it is. */
function withOneLineEnd(text: string): string {
  let first: string | undefined;
  return text.replace(/(?:^|[,;\t])(?:"[^"]*")+|(\r\n?|\n)/gm, (found, end?: string) => {
    first ??= end;
    return end && first ? first : found;
  });
}

export async function readExport(source: Source): Promise<Read<Exported>> {
  const read = await tableText(source);
  if (!read.ok) return read;
  const text = withOneLineEnd(read.value);
  if (text.includes('\ufffd')) return refused(exportRefusals.encoding);
  // Headings hold commas more often than tabs or semicolons, and Papa Parse's own guess is misled by decimal commas.
  const firstLine = /[^\n]*[,;\t][^\n]*/.exec(text.slice(0, 100_000))?.[0].replace(/"[^"]*"/g, '') ?? '';
  const delimiter = ['\t', ';', ','].reduce((a, b) => (firstLine.split(b).length > firstLine.split(a).length ? b : a));
  const { data: cells, errors, meta } = Papa.parse<string[]>(text, { delimiter });
  if (errors.length > 0) return refused(exportRefusals.quotes);

  const rows = cells.map((row) => row.map(asTyped));
  const { people, top, personal, platform = spreadsheet } = readRows(rows, delimiter);
  if (top < 0 || people.length === 0) return refused(exportRefusals.noStudents);
  const { marks, most } = platform;
  const mostRow = most && 'row' in most ? rows.findIndex(([cell]) => most.row.test(cell)) : -1;
  const mostColumn = most && 'column' in most ? rows[top].findIndex((cell) => most.column.test(cell)) : -1;
  const columns = rows[top].flatMap((heading, place) => {
    const found = personal.includes(place) ? undefined : marks.exec(heading)?.groups;
    const written = found?.most ?? rows[mostRow]?.[place] ?? rows[people[0].line][mostColumn];
    return found
      ? { place, heading, title: found.title, most: numberIn(written) === undefined ? undefined : written }
      : [];
  });

  const [first] = new Uint8Array(await source.arrayBuffer());
  const mark = first >= 0xfe ? 'utf-16' : first === 0xef || /\.xlsx$/i.test(source.name) ? 'utf-8' : undefined;
  const quotes = /^"[^"]*"(?:[,;\t]"[^"]*")*\r?(?:\n|$)/.test(text);
  return taken({
    platform,
    cells,
    top,
    mostRow,
    people,
    columns,
    layout: { delimiter, newline: meta.linebreak, quotes, mark },
  });
}

export function writeExport(
  cells: string[][],
  { mark, quotes, ...layout }: Exported['layout'],
): Uint8Array<ArrayBuffer> {
  const lines = cells.map((row) => Papa.unparse([row], { ...layout, quotes: quotes && row.length > 1 }));
  const text = `${mark ? '\ufeff' : ''}${lines.join(layout.newline)}`;
  if (mark !== 'utf-16') return new TextEncoder().encode(text);
  return new Uint8Array(Uint16Array.from(text.split(''), (unit) => unit.charCodeAt(0)).buffer);
}
