const shelfProblems = {
  blocked: 'This browser does not let the book save anything',
  full: 'The browser’s storage is full',
  unreadable: 'What was saved here earlier cannot be read, and has been left untouched',
  newer: 'A newer edition of the book saved work here, and it has been left untouched',
};

export function sayShelfProblem(problem: keyof typeof shelfProblems): string {
  return `${shelfProblems[problem]}. You can go on, but this work will be lost when the page closes.`;
}

/** `subject` is what was opened, such as "This link", and `wanted` what it should be, such as "a notebook". */
export function sayFormatProblem(problem: 'damaged' | 'foreign' | 'newer', subject: string, wanted: string): string {
  if (problem === 'damaged') return `${subject} is damaged or cut short, and cannot be read as ${wanted}.`;
  return problem === 'foreign' ? `${subject} is not ${wanted}.` : `${subject} was made by a newer edition of the book.`;
}
