import { examine, refuseSize } from '../checker/examine.ts';
import type { Kind, Stage, Unreadable } from '../checker/report.ts';
import { type Summary, summarise } from '../checker/summarise.ts';
import { serveJob } from './job.ts';

export type CheckRequest = { kind: Kind; source: string | Blob };

serveJob<CheckRequest, Stage, Summary | Unreadable>(async ({ kind, source }, report) => {
  if (typeof source === 'string') return summarise(examine(kind, source, report));
  return refuseSize(source.size) ?? summarise(examine(kind, new Uint8Array(await source.arrayBuffer()), report));
});
