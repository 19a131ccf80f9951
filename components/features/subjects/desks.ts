import type { Subject } from '../../../src/features/subjects.ts';
import type { DeskSetup } from '../../kit/desk.ts';

const found = import.meta.glob<DeskSetup>('../../subjects/*/desk.tsx', { eager: true, import: 'desk' });

export function deskOf(subject: Subject): DeskSetup {
  return found[`../../subjects/${subject}/desk.tsx`];
}
