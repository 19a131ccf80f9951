import type { ShelfProblem } from '../../../src/core/storage/Shelf.ts';
import type { Assignment } from '../../../src/features/classroom/assignment.ts';
import { addDraft, desk, drafts } from '../../../src/features/classroom/shelves.ts';
import { useShelved } from '../../kit/storage/useShelved.ts';

export const emptyAssignment: Assignment = {
  title: '',
  allow: { check: true, hints: false, solution: false },
  questions: [],
};

export type OpenAssignment = {
  id: string;
  assignment: Assignment;
  loaded: boolean;
  problem?: ShelfProblem;
};

/** The assignment that every tool on the teachers' page works on. */
export function useAssignment(): OpenAssignment {
  const open = useShelved(desk, 'open');
  const id = open.data ?? '1';
  const { data = emptyAssignment, loaded, problem } = useShelved(drafts, id);
  return {
    id,
    assignment: data,
    loaded: open.loaded && loaded,
    problem,
  };
}

/** Shows an assignment, and saves it beside the others unless it is one of them. */
export function openAssignment(assignment: Assignment): void {
  const id = addDraft(assignment);
  desk.update('open', () => id);
}
