import { getEntry, render } from 'astro:content';
import { type Chapter, chapters, type Part } from '../../../src/build/chapters.ts';

export type Entry = Chapter & { title: string; description?: string; goals?: string; needs: string[]; href: string };

/** The address of a page, or of a place on one, such as `play#solve`. The home page's id is empty. */
export function hrefOf(id: string): string {
  const [page, anchor] = id.split('#');
  return `${import.meta.env.BASE_URL}${page && `${page}/`}${anchor ? `#${anchor}` : ''}`;
}

/** The chapters in reading order, with what a link to one needs. */
export function contents(): Promise<Entry[]> {
  return Promise.all(
    chapters().map(async (chapter) => {
      const entry = await getEntry('docs', chapter.id);
      const { title = chapter.id, description, goals, needs = [] } = entry?.data ?? {};
      return { ...chapter, title, description, goals, needs, href: hrefOf(chapter.id) };
    }),
  );
}

export async function contentsByPart(): Promise<[Part, Entry[]][]> {
  return [...Map.groupBy(await contents(), ({ part }) => part)];
}

/** A page's `##` headings. */
export async function headingsOf(id: string): Promise<{ title: string; anchor: string }[]> {
  const entry = await getEntry('docs', id);
  const { headings } = entry ? await render(entry) : { headings: [] };
  return headings.filter(({ depth }) => depth === 2).map(({ text, slug }) => ({ title: text, anchor: slug }));
}
