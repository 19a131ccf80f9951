import { hasRepeats } from '../../core/math/hasRepeats.ts';
import { limits } from './limits.ts';
import { headingRow, headings, wordsOf } from './listHeadings.ts';
import { rowsOf } from './listRows.ts';
import { normalId, tidyId } from './studentId.ts';
import { sayColumn, sayJoined, wholeLine } from './words/classList.ts';

export type Student = { id: string; name?: string };

/** What the teacher says where the reader's guess is wrong. */
export type ListChoice = { column?: string; headed?: boolean };

export type ClassList = {
  students: Student[];
  /** The ways to take an ID from a row, and the one that was taken. */
  columns: string[];
  column: string;
  headed: boolean;
  /** IDs that stand in more than one row, and rows that were left out for want of a usable ID. */
  repeated: string[];
  skipped: string[];
};

type Column = { label: string; of: (row: string[]) => string };

/** An accent lost to the file's encoding, or a long number rounded to 2.02601E+11: no student would type either. */
const isGarbled = (id: string): boolean => /\ufffd|^\d(?:[.,]\d+)?E\+\d+$/.test(id);

/** Reads one student to a line, or the rows of a spreadsheet with any title, headings and other columns. */
export function readClassList(text: string, choice: ListChoice = {}): ClassList {
  const { rows, delimiter } = rowsOf(text);
  const found = headingRow(rows);
  const headed = choice.headed ?? found >= 0;
  const top = headed ? Math.max(found, 0) : -1;
  const head = rows[top] ?? [];
  const headText = head.join();
  const body = rows.slice(top + 1).filter((row) => row.join() !== headText);

  const used = new Set(body.flatMap((row) => row.flatMap((cell, index) => (cell ? [index] : []))));
  const single = [...used]
    .sort((a, b) => a - b)
    .slice(0, limits.columns)
    .map((index): Column => {
      const isOwn = head[index] && head.indexOf(head[index]) === index;
      return { label: isOwn ? head[index] : sayColumn(index + 1), of: (row) => row[index] ?? '' };
    });
  const [id, name, first, last, mail] = Object.values(headings).map((pattern) =>
    single.find(({ label }) => pattern.test(wordsOf(label))),
  );
  const joined = first &&
    last && {
      label: sayJoined(first.label, last.label),
      of: (row: string[]) => tidyId(`${first.of(row)} ${last.of(row)}`),
    };
  const line: Column = { label: wholeLine, of: (row) => row.filter(Boolean).join(delimiter === ',' ? ', ' : ' ') };
  const columns = [...single, ...(joined ? [joined] : []), ...(single.length > 1 ? [line] : [])];

  // "Lopez, Ana" is one name, whereas a program writes no space after its commas.
  const areNames = delimiter === ',' && head.length < 2 && !/,[^ ,\r\n]|[\d@]/.test(text);
  const distinct = single.find(
    ({ of }) => !hasRepeats(body.map(of)) && body.some((row, index) => of(row) !== String(index + 1)),
  );
  const guess = areNames ? columns.at(-1) : (id ?? joined ?? name ?? mail ?? distinct ?? columns.at(-1));
  const column = columns.find(({ label }) => label === choice.column) ?? guess ?? line;
  const naming = [id, mail].includes(column) ? (joined ?? name) : undefined;

  const students = new Map<string, Student>();
  const [repeated, skipped] = [new Set<string>(), [] as string[]];
  for (const row of body) {
    const typed = column.of(row);
    if (typed === '' || typed.length > limits.studentId) skipped.push(line.of(row).slice(0, 40));
    else if (isGarbled(typed)) skipped.push(typed);
    else if (students.has(normalId(typed))) repeated.add(typed);
    else students.set(normalId(typed), { id: typed, name: naming?.of(row) || undefined });
  }
  return {
    students: [...students.values()],
    columns: columns.map(({ label }) => label),
    column: column.label,
    headed,
    repeated: [...repeated],
    skipped,
  };
}
