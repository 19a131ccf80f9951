import { exchanging, mapped, nearlyMagic, rowsOf } from './squares.ts';

export function slips({ givens }, answer) {
  const numbers = rowsOf(answer).flat();
  const [a, b] = numbers.filter((value) => !givens.cells.includes(value));
  return {
    givenNumberChanged: exchanging(answer, a, givens.cells.find(Boolean)),
    wrongSum: exchanging(answer, a, b),
    repeatedNumber: mapped(answer, (value) => (value === a ? b : value)),
    unfinished: mapped(answer, (value) => (value === a ? '_' : value)),
  };
}

const squares = nearlyMagic();

const keeps = (text, givens) =>
  rowsOf(text)
    .flat()
    .every((value, index) => [0, value].includes(givens.cells[index]));

export const candidates = ({ givens }) => squares.map(([text, isMagic]) => [text, isMagic && keeps(text, givens)]);

export const seeds = 3;
