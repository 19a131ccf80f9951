/** For each entry of a row, the smaller entries to its right. Each of them makes one inversion with it. */
export function smallerLater(row: number[]): number[][] {
  return row.map((entry, index) => row.slice(index + 1).filter((later) => later < entry));
}
