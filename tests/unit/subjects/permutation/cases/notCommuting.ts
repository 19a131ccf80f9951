import { permutationsOf, upTo } from '../../../brute.ts';
import { product, same } from './rows.ts';

export const slips = ({ n, a, b, c, d }) => ({
  theyCommute: `(${a} ${b}), (${c} ${d})`,
  conditionNotMet: `${upTo(n).join(' ')} and (${c} ${d})`,
  gaveTheInverse: `p = (${a} ${b}), q = (${d} ${c} ${a})`,
});

export function candidates({ a, b, c, d }) {
  const rows = permutationsOf(upTo(4));
  const fits = (p, q) => p[a - 1] === b && q[c - 1] === d;
  return rows.flatMap((p) =>
    rows.map((q) => [`${p.join(' ')}, ${q.join(' ')}`, fits(p, q) && !same(product(p, q), product(q, p))]),
  );
}
