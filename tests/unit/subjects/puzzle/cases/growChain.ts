import { alongLoop, macroEndings, solvedCells } from './boards.ts';

export function slips({ start }) {
  const turns = (alongLoop(start.cells).indexOf(1) + 7) % 15;
  return {
    gapNotClosed: 'A+1',
    brokeTheChain: `A+${turns || 15} B+`,
  };
}

export function candidates({ start, to }, answer) {
  const chain = ` ${alongLoop(solvedCells(16)).slice(0, to).join(' ')} `;
  return macroEndings(start.cells, answer, (row) => ` ${[...row, ...row].join(' ')} `.includes(chain));
}
