import { cellsOf } from './cells.ts';
import { linesOf } from './linesOf.ts';

/** On one line, groups are parted by the weaker of two marks: "1 2; 2 3", "1,2 2,3" or "1 2, 2 3". */
function partingOf(line: string): string {
  if (line.includes(';')) return ';';
  if (/\w,\w/.test(line)) return ' ';
  return /\w \w/.test(line) ? ',' : '\n';
}

/** The entries of several short lists, such as a graph's edges. Each is in brackets, or on a line, or between marks. */
export function groupsOf(text: string): string[][] {
  const lines = linesOf(text);
  const groups = lines.length === 1 ? lines[0].split(partingOf(lines[0])) : lines;
  return groups.map(cellsOf).filter(({ length }) => length > 0);
}
