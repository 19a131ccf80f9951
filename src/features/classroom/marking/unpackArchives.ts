import { unzipSync } from 'fflate';
import type { Source } from '../../../core/storage/file.ts';
import { limits } from '../limits.ts';
import { sayTooManyFiles } from '../words/marking.ts';
import type { Entry } from './saved.ts';

/** Folders, and what operating systems leave in them. */
const litter = /[/\\]$|(?:^|[/\\])(?:__MACOSX[/\\]|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/;

const isArchive = (name: string): boolean => /\.zip$/i.test(name);

/** What has been found so far, and the bytes that the outermost archive may still unpack to. */
type Unpacking = { files: Source[]; refused: Entry[]; room: number };

/** The library keeps one member of each name. So the archive is read once for each time that a name occurs. */
function membersOf(bytes: Uint8Array, path: string, found: Unpacking): Source[] {
  const members: Source[] = [];
  for (let [round, rounds] = [1, 1]; round <= rounds; round++) {
    const counts = new Map<string, number>();
    const pathOf = (name: string): string =>
      `${path}/${round > 1 ? name.replace(/(?:\.\w+)?$/, ` (${round})$&`) : name}`;
    let seen = found.files.length + found.refused.length;
    const taken = unzipSync(bytes, {
      filter({ name, size: packed, originalSize }) {
        if (litter.test(name)) return false;
        if (round === 1 && ++seen > limits.files) throw new TooMany();
        counts.set(name, (counts.get(name) ?? 0) + 1);
        rounds = Math.max(rounds, counts.get(name) ?? 1);
        if (counts.get(name) !== round) return false;
        const size = Math.max(packed, originalSize);
        const fits = size <= found.room && (size <= limits.fileBytes || isArchive(name));
        if (fits) found.room -= size;
        else found.refused.push({ file: pathOf(name), problem: 'tooLarge' });
        return fits;
      },
    });
    for (const [name, member] of Object.entries(taken)) {
      members.push({ name: pathOf(name), size: member.length, arrayBuffer: async () => member.slice().buffer });
    }
  }
  return members;
}

class TooMany extends RangeError {
  constructor() {
    super(sayTooManyFiles(limits.files));
  }
}

async function unpack(source: Source, depth: number, found: Unpacking): Promise<void> {
  const file = source.name;
  if (!isArchive(file)) found.files.push(source);
  else if (source.size > limits.archiveBytes) found.refused.push({ file, problem: 'tooLarge' });
  else if (depth >= limits.archiveDepth) found.refused.push({ file, problem: 'tooDeep' });
  else {
    try {
      const members = membersOf(new Uint8Array(await source.arrayBuffer()), file, found);
      for (const member of members) await unpack(member, depth + 1, found);
    } catch (error) {
      // One student's archive of countless files must not stop the class from being marked.
      if (error instanceof TooMany && depth === 0) throw error;
      found.refused.push({ file, problem: error instanceof TooMany ? 'tooLarge' : 'damaged' });
    }
  }
}

/** The files, with each ZIP archive replaced by its members: a platform hands over a class in one, and students' in it. */
export async function unpackArchives(sources: Source[]): Promise<Pick<Unpacking, 'files' | 'refused'>> {
  const found: Unpacking = { files: [], refused: [], room: 0 };
  for (const source of sources.filter(({ name }) => !litter.test(name))) {
    found.room = limits.archiveBytes;
    await unpack(source, 0, found);
    if (found.files.length > limits.files && !isArchive(source.name)) throw new TooMany();
  }
  return found;
}
