import type { Kind, Stage, Unreadable } from '../../../core/checker.ts';
import { serveJob } from '../../../core/job.ts';
import { examine, refuseSize } from '../examine.ts';
import { type Summary, summarise } from '../summarise.ts';

export type CheckRequest = { kind: Kind; source: string | Blob };

serveJob<CheckRequest, Stage, Summary | Unreadable>(async ({ kind, source }, report) => {
  if (typeof source === 'string') return summarise(examine(kind, source, report));
  return refuseSize(source.size) ?? summarise(examine(kind, new Uint8Array(await source.arrayBuffer()), report));
});
