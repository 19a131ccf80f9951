import { counted } from './phrases.ts';

/** What the checker is doing, for a progress line. */
export const stageNames = { reading: 'Reading…', checking: 'Checking…', describing: 'Writing the report…' };

/** Closes a list of findings that was cut short. */
export function sayOmitted(count: number): string {
  return `… and ${counted(count, 'more finding')}.`;
}
