import type { Picture, Places } from '../picture/picture.ts';
import type { Named } from '../words/named.ts';
import type { Draft, Gesture, Question } from './question.ts';

/** A whole number from 0 to bound − 1. */
export type Random = (bound: number) => number;

/** A sentence, and the places that it is about. */
export type Note = Places & {
  message: string;
  /** Which of the question's pictures is marked. By default it is the widget's board, or else the first. */
  picture?: number;
};

/** `slip` is the sort of mistake, such as "Skipped diagonal". It holds no numbers, so that slips can be counted. */
export type Finding = Note & { slip: Named };

export type Marking = { verdict: 'right' | 'unreadable'; message: string } | { verdict: 'wrong'; findings: Finding[] };

/** `answer` is text that `check` marks right. */
export type Solution = { steps: string[]; picture?: Picture; answer: string };

/** A kind of exercise. Every method is pure, and takes any text at all as an answer. */
export type Kind<Instance> = {
  /** The name of its file and its export. Links and saved work hold it, so it never changes. */
  name: string;
  title: string;
  /** Goes up when a seed would give another instance. `generate` then still serves the earlier versions. */
  version: number;
  sizes: number[];
  /** What a size measures, such as "Order". */
  sizeName: string;
  /** For a kind that ignores its seed: "Another one" goes to the next size, or is not offered. */
  varies?: 'bySize' | 'never';
  /** Gives plain JSON, which must not depend on how any solver breaks ties. */
  generate(size: number, random: Random, version: number): Instance;
  question(instance: Instance): Question;
  check(instance: Instance, answer: string): Marking;
  /** From the gentlest to the most telling, starting from the present attempt. */
  hints(instance: Instance, answer: string): Note[];
  solve(instance: Instance): Solution;
  /** For a widget with a board or with keys that stay pressed. Gives nothing if the text cannot be read. */
  draft?(instance: Instance, answer: string): Draft | undefined;
  /** The answer after a gesture. */
  edit?(instance: Instance, answer: string, gesture: Gesture): string;
};
