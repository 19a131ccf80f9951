import { magicConstant } from '../math/magicConstant.ts';
import { sum } from '../math/sum.ts';
import { isCounting } from './cells.ts';

export type Margin = 'columnLabels' | 'rowLabels' | 'totalsRow' | 'totalsColumn';

type Entry = string | number;

const margins: Margin[] = ['columnLabels', 'rowLabels', 'totalsRow', 'totalsColumn'];

/** Every choice of margins, the fullest first. */
const choices = margins
  .reduce<Margin[][]>((chosen, margin) => chosen.flatMap((choice) => [[...choice, margin], choice]), [[]])
  .filter(({ length }) => length > 0)
  .sort((a, b) => b.length - a.length);

/** People write the sum that they found, or the sum that they hoped for. */
function areTotals(totals: Entry[], line: (index: number) => Entry[]): boolean {
  const isTotal = (total: Entry, index: number): boolean =>
    Number(total) === sum(line(index).map(Number)) ||
    (totals.length > 2 && Number(total) === magicConstant(totals.length));
  return totals.length > 1 && totals.some((total) => Number(total) !== 0) && totals.every(isTotal);
}

const sidesOf = (choice: Margin[]): number[] => margins.map((margin) => Number(choice.includes(margin)));

function has(rows: ArrayLike<Entry>[], choice: Margin[], width: number): boolean {
  const [top, left, bottom, right] = sidesOf(choice);
  const columns = width - left - right;
  if (rows.length - top - bottom < 2 || columns < 2) return false;
  const inner = rows.slice(top, rows.length - bottom);
  const between = (cells: ArrayLike<Entry>): Entry[] => Array.from(cells).slice(left, width - right);
  // A margin's corners are often left out, and between spaces nothing shows which.
  const across = (cells: ArrayLike<Entry>): Entry[] => (cells.length <= columns ? Array.from(cells) : between(cells));
  const column = (index: number): Entry[] => inner.map((cells) => cells[index] ?? '');
  const holds: Record<Margin, () => boolean> = {
    columnLabels: () => across(rows[0]).length === columns && isCounting(across(rows[0]).map(String)),
    rowLabels: () => isCounting(column(0).map(String)),
    totalsRow: () => {
      const totals = across(rows[rows.length - 1]);
      return totals.length === columns && areTotals(totals, (index) => column(left + index));
    },
    totalsColumn: () => areTotals(column(width - 1), (index) => between(inner[index])),
  };
  return choice.every((margin) => holds[margin]());
}

/** Whether any edge looks like numbered labels or totals. */
export function hasMargins(rows: ArrayLike<Entry>[], width: number): boolean {
  return choices.some((choice) => has(rows, choice, width));
}

/** Takes off numbered labels and totals, where what is left `fits` as a grid. */
export function trimMargins(
  rows: string[][],
  width: number,
  fits: (rows: string[][]) => boolean,
): { rows: string[][]; margins: Margin[] } {
  for (const choice of choices) {
    if (!has(rows, choice, width)) continue;
    const [top, left, bottom, right] = sidesOf(choice);
    const inner = rows.slice(top, rows.length - bottom).map((cells) => cells.slice(left, cells.length - right));
    if (fits(inner)) return { rows: inner, margins: choice };
  }
  return { rows, margins: [] };
}
