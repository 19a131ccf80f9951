/**
 * Entry k is the number of permutations of n things with exactly k inversions; exact up to n = 18.
 * Inserting the largest entry into a shorter row adds one inversion for each entry to its right.
 */
export function mahonian(n: number): number[] {
  if (n <= 1) return [1];
  const shorter = mahonian(n - 1);
  const counts = new Array<number>(shorter.length + n - 1).fill(0);
  shorter.forEach((count, k) => {
    for (let added = 0; added < n; added++) counts[k + added] += count;
  });
  return counts;
}
