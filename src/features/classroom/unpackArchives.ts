import { unzipSync } from 'fflate';
import type { Source } from './files.ts';
import { limits } from './limits.ts';
import type { Notice } from './words/marking.ts';

/** Folders, and what operating systems leave in them. */
const litter = /\/$|(?:^|[/\\])(?:__MACOSX[/\\]|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/;

async function membersOf(archive: Source, notices: Notice[]): Promise<Source[]> {
  const pathOf = (name: string): string => `${archive.name}/${name}`;
  let unpacked = 0;
  const members = unzipSync(new Uint8Array(await archive.arrayBuffer()), {
    filter({ name, originalSize }) {
      if (litter.test(name)) return false;
      const fits = originalSize <= limits.fileBytes && unpacked + originalSize <= limits.archiveBytes;
      if (fits) unpacked += originalSize;
      else notices.push({ kind: 'tooLarge', file: pathOf(name) });
      return fits;
    },
  });
  return Object.entries(members).map(([name, bytes]) => ({
    name: pathOf(name),
    size: bytes.length,
    arrayBuffer: async () => bytes.slice().buffer,
  }));
}

/** The files, with each ZIP archive replaced by its members: a learning platform hands over a class in one. */
export async function unpackArchives(sources: Source[]): Promise<{ files: Source[]; notices: Notice[] }> {
  const groups: Source[][] = [];
  const notices: Notice[] = [];
  for (const source of sources.filter(({ name }) => !litter.test(name))) {
    if (!/\.zip$/i.test(source.name)) groups.push([source]);
    else if (source.size > limits.archiveBytes) notices.push({ kind: 'tooLarge', file: source.name });
    else {
      await membersOf(source, notices).then(
        (members) => groups.push(members),
        () => notices.push({ kind: 'damaged', file: source.name }),
      );
    }
  }
  return { files: groups.flat(), notices };
}
