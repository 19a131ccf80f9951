/**
 * The book's colours, with one meaning each. Blue: what is happening now. Amber: what to look at.
 * Red: a conflict. Green: a condition that holds. Grey: set aside.
 */
export type Tone = 'current' | 'attention' | 'conflict' | 'holds' | 'muted';

/** The prose and the captions name cells by their colours, so a screen reader must too. */
export const colourNames = {
  current: 'blue',
  attention: 'amber',
  conflict: 'red',
  holds: 'green',
  muted: 'grey',
};
