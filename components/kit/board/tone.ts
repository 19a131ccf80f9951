/**
 * The book's colours, with one meaning each. Blue: what is happening now. Amber: what to look at.
 * Red: a conflict. Green: a condition that holds. Grey: set aside.
 */
export type Tone = 'current' | 'attention' | 'conflict' | 'holds' | 'muted';
