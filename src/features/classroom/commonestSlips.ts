import type { Named } from '../../core/words/named.ts';
import type { Row } from './markClass.ts';
import { byText } from './studentId.ts';

/** `question` counts from 0. */
export type SlipCount = { question: number; slip: Named; students: number };

/** How many students made each mistake in each question, the commonest first. */
export function commonestSlips(rows: Row[]): SlipCount[] {
  const counts = new Map<string, SlipCount>();
  for (const { marks } of rows) {
    for (const [question, { slips }] of marks.entries()) {
      for (const slip of slips) {
        const key = `${question}/${slip.id}`;
        counts.set(key, { question, slip, students: (counts.get(key)?.students ?? 0) + 1 });
      }
    }
  }
  return [...counts.values()].sort(
    (a, b) => b.students - a.students || a.question - b.question || byText(a.slip.name, b.slip.name),
  );
}
