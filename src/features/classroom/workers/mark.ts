import type { Assignment } from '../classroom/assignment.ts';
import { type Gradebook, markClass } from '../classroom/markClass.ts';
import type { MarkingProgress } from '../words/classroom/marking.ts';
import { serveJob } from './job.ts';

export type MarkRequest = { assignment: Assignment; files: File[] };

serveJob<MarkRequest, MarkingProgress, Gradebook>(({ assignment, files }, report) =>
  markClass(assignment, files, report),
);
