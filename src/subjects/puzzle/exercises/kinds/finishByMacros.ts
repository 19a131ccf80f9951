import { claimText } from '../../../../core/exercise/common.ts';
import type { Kind } from '../../../../core/exercise/kind.ts';
import { right } from '../../../../core/exercise/marking.ts';
import { shuffled } from '../../../../core/exercise/shuffled.ts';
import type { Grid } from '../../../../core/math/grid.ts';
import { range } from '../../../../core/math/range.ts';
import { checkPuzzle } from '../../math/checkPuzzle.ts';
import { goal } from '../../math/goal.ts';
import { boardFromLoop, orderFrom } from '../../math/loop/loop.ts';
import { moveTable } from '../../math/loop/moveTable.ts';
import { writeMacros } from '../../notation/writeMacros.ts';
import { sayMacroConvention, saySolvedBoard } from '../../words/exercises.ts';
import { chainHints, sayTableLine } from '../chainHints.ts';
import { type MacroGame, macroGame, macroWidget } from '../macroGame.ts';
import { differsFrom, gaveUp } from '../sliding.ts';

const order = orderFrom(1);

const oddEnding = `The method ends with ${order[13]} and ${order[14]} exchanged. That board is odd, so this one is too.`;

const gameOf = (start: Grid): MacroGame => ({
  start,
  fault: differsFrom(goal(start)),
  claim: checkPuzzle(start).ok ? gaveUp('This board is even, so the method will solve it.') : right(oddEnding),
  hints(board) {
    const [line] = moveTable(board);
    if (line?.after !== undefined || checkPuzzle(board).ok) return chainHints(board, line);
    return [
      { message: 'Your chain has thirteen tiles. Are the last two in order, and could any move change that?' },
      { message: oddEnding },
    ];
  },
});

export const finishByMacros: Kind<Grid> = {
  name: 'finishByMacros',
  title: 'Finish the method',
  version: 1,
  sizes: range(5, 8),
  sizeName: 'Loose tiles',

  generate(size, random) {
    const isSolvable = random(3) > 0;
    for (;;) {
      const [loose, turn] = [shuffled(order.slice(-size), random), 1 + random(14)];
      const row = [...order.slice(0, -size), ...loose];
      const board = boardFromLoop([...row.slice(turn), ...row.slice(0, turn)]);
      if (loose.indexOf(order[15 - size]) >= 3 && checkPuzzle(board).ok === isSolvable) return board;
    }
  },

  question: (start) => ({
    text: 'The method has been begun, with anchor 1. Solve the board by moves A and B, or say that it cannot be done.',
    conventions: `${saySolvedBoard()} ${sayMacroConvention()}`,
    pictures: [],
    widget: macroWidget(gameOf(start)),
  }),

  ...macroGame(gameOf),

  solve(start) {
    const lines = moveTable(start);
    if (checkPuzzle(start).ok)
      return { steps: lines.map(sayTableLine), answer: writeMacros(lines.flatMap(({ macros }) => macros)) };
    return {
      steps: [...lines.filter(({ after }) => after !== undefined).map(sayTableLine), oddEnding],
      answer: claimText.impossible,
    };
  },
};
