/** The whole numbers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  // Every drawing calls this, and Array.from takes many times as long.
  const numbers: number[] = [];
  for (let number = first; number <= last; number++) numbers.push(number);
  return numbers;
}
