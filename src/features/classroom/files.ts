import type { Read } from '../../core/exercise/marking.ts';
import { refused, taken } from '../../core/exercise/part.ts';
import { isNotText } from '../../core/notation/isNotText.ts';
import type { Source } from '../../core/storage/file.ts';
import { fileText } from '../../core/storage/fileText.ts';
import type { Opened } from '../../core/storage/format.ts';
import { longestLink, longestQuery, pack, unpack } from '../../core/storage/link.ts';
import { sayTextProblem } from '../../core/words/sayText.ts';
import { type Assignment, assignmentFormat } from './assignment.ts';
import { limits } from './limits.ts';
import { normalId } from './studentId.ts';
import { sayLargeFile, sayUnopened } from './words/classList.ts';

/** The text of a class list or a gradebook, which may be a workbook. */
export async function tableText(source: Source): Promise<Read<string>> {
  if (source.size > limits.exportBytes) return refused(sayLargeFile(limits.exportBytes));
  const read = await source
    .arrayBuffer()
    .then((buffer) => fileText(new Uint8Array(buffer)))
    .catch(() => undefined);
  if (!read) return refused(sayUnopened());
  if (read.ok && !isNotText(read.text)) return taken(read.text);
  return refused(sayTextProblem(read.ok ? { kind: 'notText' } : read.problem, ''));
}

/** What follows the address of the students' page, unless the assignment is too long for a link. */
export function linkEnding(assignment: Assignment): string | undefined {
  const packed = pack(assignmentFormat, assignment);
  return packed.length > longestLink ? undefined : `${packed.length > longestQuery ? '#' : '?'}s=${packed}`;
}

/** Opens a student's link, which a mail may have broken over lines, quoted, or put inside a link of its own. */
export function openLink(link: string): Opened<Assignment> {
  const joined = link
    .replace(/%([\da-f]{2})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\s[\s>]*/g, '');
  const packed = /[?&#]s=([\w-]*)/.exec(joined)?.[1];
  return packed === undefined ? { ok: false, problem: 'foreign' } : unpack(assignmentFormat, packed);
}

/** Numbers the names that a file system would take for an earlier one. */
export function distinctNames(names: string[]): string[] {
  const counts = new Map<string, number>();
  return names.map((name) => {
    const count = (counts.get(normalId(name)) ?? 0) + 1;
    counts.set(normalId(name), count);
    return count === 1 ? name : name.replace('.', ` (${count}).`);
  });
}
