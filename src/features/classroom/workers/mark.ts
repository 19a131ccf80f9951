import { serveJob } from '../../../core/job.ts';
import type { Assignment } from '../assignment.ts';
import { type Gradebook, markClass } from '../markClass.ts';
import type { MarkingProgress } from '../words/marking.ts';

export type MarkRequest = { assignment: Assignment; files: File[] };

serveJob<MarkRequest, MarkingProgress, Gradebook>(({ assignment, files }, report) =>
  markClass(assignment, files, report),
);
