/** The sum of each line of a normal magic square: the total of 1, …, n², shared among n rows. */
export function magicConstant(order: number): number {
  return (order * (order * order + 1)) / 2;
}
