import { hasWord } from './cells.ts';

/** Gives each innermost list a line of its own. Within a list of lists, a line break only wraps a long row. */
function unbracket(text: string): string {
  const start = text.search(/[[({]\s{0,9}[[({]/);
  const end = Math.max(...[...')]}'].map((bracket) => text.lastIndexOf(bracket)));
  const joined =
    start < 0 || end < start
      ? text
      : `${text.slice(0, start)}\n${text.slice(start, end).replace(/[\n\t]/g, ' ')}${text.slice(end)}`;
  return joined
    .replace(/[)\]}][ ,;]{0,9}[[({]/g, '\n')
    .replace(/[)\]}][,;.] ?$/gm, '')
    .replace(/[()[\]{}]/g, '');
}

/** Slashes and semicolons end rows where the whole table is on one line, and mean nothing where they only end lines. */
function breakRows(lines: string[]): string[] {
  const isData = (line: string): boolean => /[\d.]/.test(line) && !hasWord(line);
  const first = lines.findIndex(isData);
  if (first >= 0 && first === lines.findLastIndex(isData)) {
    const line = lines[first];
    const rows = line.split(line.includes('/') || !/[\d_][ ,]+[-\d_]/.test(line) ? '/' : ';');
    return [lines.slice(0, first), rows, lines.slice(first + 1)].flat();
  }
  return lines.some((line) => /; ?\S/.test(line)) ? lines : lines.map((line) => line.replace(/[;/] ?$/, ''));
}

/** The rows of plain text, however their ends are marked. A line of empty cells is a row, and a blank line is not. */
export function linesOf(text: string): string[] {
  return breakRows(unbracket(text).split(/\n[ \n]*/)).filter((line) => /[^ ]/.test(line));
}
