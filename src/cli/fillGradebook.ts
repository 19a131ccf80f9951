import type { Read } from '../core/exercise/marking.ts';
import type { Source } from '../core/storage/file.ts';
import { totalOf } from '../features/classroom/assignment.ts';
import type { Gradebook } from '../features/classroom/marking/markClass.ts';
import { readExport } from '../features/classroom/platforms/exported.ts';
import { columnCalled, fillExport, likelyColumn } from '../features/classroom/platforms/fillExport.ts';
import { sayBorrowed, sayFilled, sayNoMaximum, sayUnmatched } from '../features/classroom/words/gradebook.ts';

export type FillOptions = { column?: string; outOf?: number };

/** The filled export, what to say of it, and whether every hand-in has its mark there. Throws a sentence if it cannot. */
export async function fillGradebook(
  source: Source,
  title: string,
  gradebook: Gradebook,
  { column: wanted, outOf }: FillOptions,
): Promise<{ bytes: Uint8Array; lines: string[]; isWhole: boolean }> {
  function sure<Value>(read: Read<Value>): Value {
    if (!read.ok) throw new RangeError(`${source.name}: ${read.message}`);
    return read.value;
  }
  const exported = sure(await readExport(source));
  const column = sure(wanted === undefined ? likelyColumn(exported, title) : columnCalled(exported, wanted));
  const filled = sure(fillExport(exported, gradebook, { column, outOf }));
  const { unmatched, borrowed } = filled.matched;
  const isUnsaid = typeof column !== 'string' && !column.most && outOf === undefined;
  const lines = [
    ...borrowed.map(({ row, owner }) => sayBorrowed(row.student, owner)),
    ...sayFilled(filled, totalOf(gradebook.questions), Infinity),
    isUnsaid && `${sayNoMaximum(filled.outOf)} --out-of gives another.`,
    unmatched.length > 0 &&
      `${sayUnmatched(
        unmatched.map(({ student }) => student),
        Infinity,
      )} Settle them on the teachers’ page, and give the saved marking.`,
    exported.platform.importing,
  ].filter((line) => line !== false);
  const isWhole = unmatched.length === 0 && filled.changes.every(({ kept }) => !kept || kept === 'absent');
  return { bytes: filled.bytes, lines, isWhole };
}
