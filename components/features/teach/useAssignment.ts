import type { ShelfProblem } from '../../../src/core/storage/Shelf.ts';
import type { Assignment } from '../../../src/features/classroom/assignment.ts';
import { desk, drafts } from '../../../src/features/classroom/shelves.ts';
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
  change: (change: (old: Assignment) => Assignment) => void;
};

/** The assignment that every tool on the teachers' page works on. */
export function useAssignment(): OpenAssignment {
  const open = useShelved(desk, 'open');
  const id = open.data ?? '1';
  const { data = emptyAssignment, loaded, problem, update } = useShelved(drafts, id);
  return {
    id,
    assignment: data,
    loaded: open.loaded && loaded,
    problem,
    change: (change) => update((old = emptyAssignment) => change(old)),
  };
}

/** Shows an assignment, and saves it beside the others unless it is one of them. */
export function openAssignment(assignment: Assignment): void {
  const textOf = ({ title, allow, questions }: Assignment): string =>
    JSON.stringify([title, allow, questions.map((assigned) => Object.entries(assigned).sort())]);
  const ids = drafts.ids();
  const known = ids.find((id) => textOf(drafts.read(id).data ?? emptyAssignment) === textOf(assignment));
  const id = known ?? String(Math.max(0, ...ids.map(Number).filter(Number.isFinite)) + 1);
  drafts.update(id, () => assignment);
  desk.update('open', () => id);
}
