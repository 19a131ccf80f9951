import * as v from 'valibot';
import { type Format, type FormatProblem, seal, unseal } from '../../core/storage/format.ts';
import type { Shelf, ShelfProblem } from '../../core/storage/Shelf.ts';
import { type Attempt, progressFormat, workMigrations } from './progress.ts';
import { merged } from './progressRecord.ts';

const fileFormat: Format<{ place: string; attempts: Attempt[] }[]> = {
  name: 'progress-file',
  migrations: workMigrations,
  schema: v.array(v.object({ place: v.string(), attempts: progressFormat.schema })),
};

/** All the work on the shelf, including any that storage refused. */
export function exportProgress(shelf: Shelf<Attempt[]>): string {
  const records = shelf.ids().map((place) => ({ place, attempts: shelf.read(place).data ?? [] }));
  return seal(
    fileFormat,
    records.filter(({ attempts }) => attempts.length > 0),
  );
}

export type Imported = { ok: true; count: number; problem?: ShelfProblem } | { ok: false; problem: FormatProblem };

/** Merges a file into the shelf. A file that cannot be read changes nothing. */
export function importProgress(shelf: Shelf<Attempt[]>, text: string): Imported {
  const opened = unseal(fileFormat, text);
  if (!opened.ok) return opened;
  const problems = opened.data.map(
    ({ place, attempts }) => shelf.update(place, (ours) => merged(ours, attempts)).problem,
  );
  return { ok: true, count: new Set(opened.data.map(({ place }) => place)).size, problem: problems.find(Boolean) };
}
