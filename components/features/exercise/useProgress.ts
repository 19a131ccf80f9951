import type { ShelfProblem } from '../../../src/core/storage/Shelf.ts';
import { type Attempt, progress, type Work } from '../../../src/features/exercises/progress.ts';
import { type Status, statusOf, withWork, workOn } from '../../../src/features/exercises/progressRecord.ts';
import type { Spec } from '../../../src/features/exercises/spec.ts';
import { useShelved } from '../../kit/storage/useShelved.ts';

export type SavedAttempts = {
  loaded: boolean;
  problem?: ShelfProblem;
  attempts: Attempt[];
  status: Status;
  work: Work;
  change: (change: (work: Work) => Work) => void;
};

/** The saved work on the exercise at a place such as `magic/odd#walk-five`. A programming exercise gives no `spec`. */
export function useProgress(place: string, spec?: Spec): SavedAttempts {
  const { data, loaded, problem, update } = useShelved(progress, place);
  return {
    loaded,
    problem,
    attempts: data ?? [],
    status: statusOf(data),
    work: workOn(data, spec),
    change: (change) => update((record) => withWork(record, spec, change)),
  };
}
