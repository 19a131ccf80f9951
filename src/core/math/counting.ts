/** The number of ways to choose k of n things, in order. */
function arrangements(n: number, k: number): bigint {
  let product = 1n;
  for (let taken = 0; taken < k; taken++) product *= BigInt(n - taken);
  return product;
}

export function factorial(n: number): bigint {
  return arrangements(n, n);
}

/** The number of ways to choose k of n things, in no order. */
export function binomial(n: number, k: number): bigint {
  return arrangements(n, k) / factorial(k);
}
