import { upTo } from '../../../brute.ts';

const totalOf = (order, first) => upTo(order * order, first).reduce((a, b) => a + b);

export const slips = ({ order, first }) => ({
  'Total of the square': totalOf(order, first).toLocaleString('en-GB'),
  'Began at 1': first > 1 ? String(totalOf(order, 1) / order) : undefined,
  'Forgot to halve': `S = ${(2 * totalOf(order, first)) / order}`,
  'Mean of the numbers': order > 3 && order % 2 === 1 ? String(totalOf(order, first) / order ** 2) : undefined,
  'Wrong sum': String(totalOf(order, first) / order + 1),
});

export const candidates = ({ order, first }) =>
  upTo(300).map((sum) => [String(sum), sum * order === totalOf(order, first)]);
