import { upTo } from '../../../brute.ts';

const totalOf = (order, first) => upTo(order * order, first).reduce((a, b) => a + b);

export const slips = ({ order, first }) => ({
  totalOfTheSquare: totalOf(order, first).toLocaleString('en-GB'),
  beganAtOne: first > 1 ? String(totalOf(order, 1) / order) : undefined,
  forgotToHalve: `S = ${(2 * totalOf(order, first)) / order}`,
  meanOfTheNumbers: order > 3 && order % 2 === 1 ? String(totalOf(order, first) / order ** 2) : undefined,
  wrongSum: String(totalOf(order, first) / order + 1),
});

export const candidates = ({ order, first }) =>
  upTo(300).map((sum) => [String(sum), sum * order === totalOf(order, first)]);
