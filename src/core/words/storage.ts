const shelfProblems = {
  blocked: 'This browser does not let the book save anything',
  full: 'The browser’s storage is full',
  unreadable: 'What was saved here earlier cannot be read, and has been left untouched',
  newer: 'A newer edition of the book saved work here, and it has been left untouched',
};

export function sayShelfProblem(problem: keyof typeof shelfProblems | 'lightened'): string {
  if (problem === 'lightened') {
    return 'The browser’s storage is nearly full, so your text is saved and the outputs are not. Clearing the outputs of other notebooks makes room.';
  }
  const cure = problem === 'full' ? ' unless room is made first' : '';
  return `Not saved. ${shelfProblems[problem]}. You can go on, but this work will be lost when the page closes${cure}.`;
}

/** `subject` is what was opened, such as "This link", and `wanted` what it should be, such as "a notebook". */
export function sayFormatProblem(problem: 'damaged' | 'foreign' | 'newer', subject: string, wanted: string): string {
  if (problem === 'damaged') return `${subject} is damaged or cut short, and cannot be read as ${wanted}.`;
  return problem === 'foreign' ? `${subject} is not ${wanted}.` : `${subject} was made by a newer edition of the book.`;
}
