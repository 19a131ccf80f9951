import type { Picture } from '../../../core/picture/picture.ts';
import type { AnyTrial } from '../../../core/trial.ts';
import { loadTrial } from '../../subjects.ts';
import type { Reply, Shown } from '../output.ts';
import { sayNoFunction } from '../words/exercises.ts';
import { inspect } from './inspect.ts';

const longestText = 2000;

function same(found: unknown, expected: unknown): boolean {
  if (!Array.isArray(expected)) return found === expected;
  if (!Array.isArray(found) && !ArrayBuffer.isView(found)) return false;
  const list = found as ArrayLike<unknown>;
  return list.length === expected.length && expected.every((item, index) => same(list[index], item));
}

function shown(answer: unknown, other: unknown, { drawAnswer }: AnyTrial): Shown {
  let picture: Picture | undefined;
  try {
    picture = drawAnswer?.(answer, other);
  } catch {
    // A wrong answer may be of any shape.
  }
  return picture ?? inspect(answer).slice(0, longestText);
}

export async function trialNamed(name: string): Promise<AnyTrial> {
  const trial = await loadTrial(name);
  if (!trial) throw new Error(`Expected a subject’s trials.ts to export a trial named ${name}, but none does.`);
  return trial;
}

/** Tries the student's function on each case in turn, and reports the first that fails. What it throws is passed on. */
export function runTrial(name: string, trial: AnyTrial, attempt: unknown, reply: (message: Reply) => void): boolean {
  if (typeof attempt !== 'function') throw new ReferenceError(sayNoFunction(name));

  let cases = 0;
  for (const input of trial.cases()) {
    const call = `${name}(${input.map((value) => JSON.stringify(value).replaceAll(',', ', ')).join(', ')})`;
    const expected = trial.expected(...input);
    const fail = (found?: unknown, details?: { found: Shown }): void => {
      const picture = trial.drawInput?.(...input);
      const wanted = shown(expected, details ? found : expected, trial);
      reply({ output: { kind: 'failed', call, input: picture, expected: wanted, ...details } });
    };
    reply({ trying: call });
    let found: unknown;
    try {
      // A copy, so that a function that changes its argument does not change what is drawn.
      found = attempt(...structuredClone(input));
    } catch (thrown) {
      fail();
      throw thrown;
    }
    if (!same(found, expected)) {
      fail(found, { found: shown(found, expected, trial) });
      return false;
    }
    cases++;
  }
  reply({ output: { kind: 'passed', cases } });
  return true;
}
