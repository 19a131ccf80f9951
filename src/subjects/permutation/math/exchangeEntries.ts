/** The row with the entries at two indices, counted from 0, exchanged. */
export function exchangeEntries(row: number[], a: number, b: number): number[] {
  return row.with(a, row[b]).with(b, row[a]);
}
