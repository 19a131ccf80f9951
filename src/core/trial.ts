import type { Picture } from './picture/picture.ts';

/** How a student's function is tried. Arguments and answers are plain data: numbers, booleans, text and arrays. */
export type Trial<Arguments extends unknown[], Answer> = {
  /** The arguments of each call, smallest first: the first call that fails is the one shown. */
  cases: () => Iterable<Arguments>;
  /** The library's answer. */
  expected: (...input: Arguments) => Answer;
  /** The library's functions that would do the work, and that the student's code may therefore not call. */
  withheld: string[];
  drawInput?: (...input: Arguments) => Picture;
  /** `other` is the answer that it is set beside. If this throws, as it may on a wrong answer, text is shown. */
  drawAnswer?: (answer: Answer, other: Answer) => Picture;
};

export type AnyTrial = Trial<unknown[], unknown>;

/** Checks a trial's types, and then forgets them, so that all trials fit in one list. */
export function trial<Arguments extends unknown[], Answer>(definition: Trial<Arguments, Answer>): AnyTrial {
  return definition as unknown as AnyTrial;
}
