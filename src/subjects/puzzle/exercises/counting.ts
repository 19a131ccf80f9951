import type { Finding, Kind } from '../../../core/exercise/kind.ts';
import { right, unreadable, wrong } from '../../../core/exercise/marking.ts';
import type { Widget } from '../../../core/exercise/question.ts';
import { sayCheckNow } from '../../../core/exercise/words.ts';
import { sayParity } from '../../../core/words/phrases.ts';
import { puzzleSlips } from '../words/slips.ts';
import type { Count } from './counts.ts';
import { readCount } from './readCount.ts';
import { readVerdict } from './readVerdict.ts';

const verdictName = (solvable: boolean): string => (solvable ? 'solvable' : 'unsolvable');

export const countWidget: Widget = {
  sort: 'text',
  format: 'Type one number. You may show your sum, as in 4\u00a0+\u00a03\u00a0=\u00a07.',
};

export const verdictWidget: Widget = {
  sort: 'text',
  format: 'Type the number and your verdict, as in “8,\u00a0solvable” or “5 + 2 = 7, unsolvable”.',
};

function miscount({ total, name, slips }: Count, given: number): Finding {
  const known = slips.find(({ gives }) => gives.includes(given));
  if (known) return { slip: known.slip, message: known.message, cells: known.cells };
  return { slip: puzzleSlips.miscounted, message: `The ${name} is ${given > total ? 'less' : 'more'} than ${given}.` };
}

/** The marking, hints and solution of a question that asks for a count. If it `decides`, even means solvable. */
export function counting<Instance>(
  countOf: (instance: Instance) => Count,
  decides = false,
): Pick<Kind<Instance>, 'check' | 'hints' | 'solve'> {
  const sayDecision = (total: number): string =>
    `${total} is ${sayParity(total)}, so the board is ${verdictName(total % 2 === 0)}.`;
  return {
    check(instance, answer) {
      const [count, given, verdict] = [countOf(instance), readCount(answer), readVerdict(answer)];
      if (given === undefined)
        return unreadable(
          `I cannot tell which number is your ${count.name}. ${(decides ? verdictWidget : countWidget).format}`,
        );
      if (decides && verdict === undefined) return unreadable('Say too whether the board is solvable or unsolvable.');
      const findings = given === count.total ? [] : [miscount(count, given)];
      // A verdict is judged by the student's own count, so that one slip is not reported as two.
      if (decides && verdict !== (given % 2 === 0)) {
        findings.push({
          slip: puzzleSlips.verdictAgainstTheCount,
          message: `${given} is ${sayParity(given)}, and a board is solvable exactly when this number is even.`,
        });
      }
      if (findings.length > 0) return wrong(...findings);
      return right(decides ? sayDecision(given) : `The ${count.name} is ${given}.`);
    },

    hints(instance, answer) {
      const [count, given] = [countOf(instance), readCount(answer)];
      if (given === count.total) {
        const isDone = !decides || readVerdict(answer) === (given % 2 === 0);
        return [{ message: isDone ? sayCheckNow() : 'Your number is right. Is it even, as the solved board’s is?' }];
      }
      return [...(given === undefined ? [] : [miscount(count, given)]), ...count.steps.map((message) => ({ message }))];
    },

    solve(instance) {
      const { total, steps } = countOf(instance);
      if (!decides) return { steps, answer: `${total}` };
      return { steps: [...steps, sayDecision(total)], answer: `${total}, ${verdictName(total % 2 === 0)}` };
    },
  };
}
