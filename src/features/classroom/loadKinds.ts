import type { Kind } from '../../core/exercise/kind.ts';
import { specObstacle } from '../exercises/spec.ts';
import { loadKind } from '../subjects.ts';
import type { Assignment } from './assignment.ts';
import { sayUnknownQuestion } from './words/marking.ts';

/** The kind of each question. Rejects, with a sentence, if this edition of the book cannot pose one of them. */
export async function loadKinds({ questions }: Assignment): Promise<Kind<unknown>[]> {
  const kinds = await Promise.all(questions.map(({ kind }) => loadKind(kind).catch(() => undefined)));
  return kinds.map((kind, index) => {
    if (kind && !specObstacle(kind, questions[index])) return kind;
    throw new RangeError(sayUnknownQuestion(index + 1));
  });
}
