import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { Kind, Marking, Note, Solution } from '../../core/exercise/kind.ts';
import { longestAnswer } from '../../core/exercise/limits.ts';
import { unreadable } from '../../core/exercise/marking.ts';
import type { Draft, Gesture, Question } from '../../core/exercise/question.ts';
import { sayEmptyAnswer, sayLongAnswer } from '../../core/exercise/words.ts';
import { loadKind } from '../subjects.ts';
import { keyOf, type Spec, specObstacle } from './spec.ts';

/** One instance, with its kind's methods bound to it. */
export type Problem = {
  instance: unknown;
  question: Question;
  check: (answer: string) => Marking;
  hints: (answer: string) => Note[];
  solve: () => Solution;
  draft: (answer: string) => Draft | undefined;
  edit: (answer: string, gesture: Gesture) => string;
};

export function pose(kind: Kind<unknown>, spec: Spec): Problem {
  if (specObstacle(kind, spec)) {
    throw new RangeError(
      `Expected ${kind.name} up to version ${kind.version}, in a size among ${kind.sizes.join(', ')}, but found ${keyOf(spec)}.`,
    );
  }
  const generator = mersenne(spec.seed);
  const instance = kind.generate(spec.size, (bound) => uniformInt(generator, 0, bound - 1), spec.version);
  const isTooLong = (answer: string): boolean => answer.length > longestAnswer;

  function draft(answer: string): Draft | undefined {
    if (answer.trim() === '' || !kind.draft) return {};
    return isTooLong(answer) ? undefined : kind.draft(instance, answer);
  }
  return {
    instance,
    question: kind.question(instance),
    check(answer) {
      if (answer.trim() === '') return unreadable(sayEmptyAnswer());
      return isTooLong(answer) ? unreadable(sayLongAnswer(longestAnswer)) : kind.check(instance, answer);
    },
    hints: (answer) => kind.hints(instance, isTooLong(answer) ? '' : answer),
    solve: () => kind.solve(instance),
    draft,
    // A gesture must not overwrite text that the board could not show.
    edit: (answer, gesture) => (kind.edit && draft(answer) ? kind.edit(instance, answer, gesture) : answer),
  };
}

export async function loadProblem(spec: Spec): Promise<Problem> {
  return pose(await loadKind(spec.kind), spec);
}
