import { counted, listed } from '../../../core/words/phrases.ts';

export const allowanceNames = {
  check: 'Check their answers',
  hints: 'Ask for hints',
  solution: 'See worked solutions',
};

export const sayWorth = (questions: number, points: number): string =>
  `${counted(questions, 'question')}, ${counted(points, 'point')}`;

export const sayNoAssignment = (): string => 'Add a question under “Assign” first, or open an assignment’s file there.';

export const sayCopyableVersion = (): string =>
  'In this version one student’s answer passes for many others. Change it only if nobody has handed in yet: their answers would not fit the new question.';

export const sayCopyableSize = (hasOthers: boolean): string =>
  `At this size there are so few answers that a copied one passes for one student in five, or more.${hasOthers ? ' Choose another size.' : ''}`;

export const sayFull = (limit: number): string => `An assignment may have up to ${limit} questions.`;

export const sayPointsRange = (limit: number, points: number): string =>
  `Points are a whole number from 0 to ${limit}. This question is still worth ${points}.`;

export const sayLocalLink = (): string =>
  'This copy of the book runs on your own computer, and the link works only here. Make the link on a copy that your students can reach, or give them the file.';

export const sayIdProblem = (typed: string, limit: number): string =>
  typed === '' ? 'Type your name or ID first.' : `A name or ID may have up to ${limit} characters.`;

export const sayIdKept = (id: string): string =>
  `The work done as “${id}” is kept on this computer. Another name or ID gets other questions, so those answers will not fit them.`;

export function sayAnswered(blank: number[], total: number): string {
  if (blank.length === 0) return total === 1 ? 'The question has an answer.' : 'Every question has an answer.';
  if (blank.length === total) return 'No question has an answer yet.';
  return `${blank.length === 1 ? 'Question' : 'Questions'} ${listed(blank.map(String))} ${blank.length === 1 ? 'has' : 'have'} no answer yet.`;
}

export function sayIllegible(numbers: number[]): string {
  const subject = numbers.length === 1 ? 'answer to question' : 'answers to questions';
  return `The ${subject} ${listed(numbers.map(String))} cannot be marked yet. See what is said under ${numbers.length === 1 ? 'it' : 'each'}.`;
}

export const sayDownloaded = (file: string, isStale: boolean): string =>
  isStale
    ? 'You have changed an answer since you downloaded. Download again, and send the new file.'
    : `Saved as ${file}. Nothing has been sent: give this file to your teacher.`;

export const sayOtherHandIn = (file: string, title: string): string =>
  `${file} was made for another assignment, called “${title}”.`;
