// The two large parts of the page that only some notebooks need. The editor and the kernel are a cell's own affair.
import type { Notebook } from '../../../../src/features/notebook/ipynb/notebook.ts';
import { pictureType } from '../../../../src/features/notebook/ipynb/toJupyter.ts';
import { useLoaded } from '../../../kit/jobs/useLoaded.ts';
import { welcomeText } from './welcome.ts';

type Part<Value> = { value?: Value; load: () => Promise<void> };

function part<Value>(fetch: () => Promise<Value>): Part<Value> {
  const made: Part<Value> = {
    async load() {
      made.value ??= await fetch();
    },
  };
  return made;
}

export const typesetter = part(async () => {
  const [{ htmlWithTex, markdownToHtml }, { sanitise }] = await Promise.all([
    import('../../richText/markdownToHtml.ts'),
    import('../../richText/sanitise.ts'),
  ]);
  return { htmlWithTex, markdownToHtml, sanitise };
});

export const pictures = part(() => import('../CellPicture.tsx'));

/** A part that has come is there from the first drawing. */
export function usePart<Value>(wanted: Part<Value>, isWanted = true): { value?: Value; failed?: boolean } {
  const { failed } = useLoaded(async () => isWanted && wanted.load(), isWanted);
  return { value: wanted.value, failed };
}

/** Fetches what a notebook shows, so that it is drawn whole and nothing then moves. It can be read without them. */
export async function loadPartsOf({ cells }: Notebook): Promise<void> {
  const forms = cells
    .flatMap((cell) => (cell.cell_type === 'code' ? cell.outputs : []))
    .flatMap((output) => ('data' in output ? Object.keys(output.data) : []));
  const hasText =
    cells.some(({ cell_type, source }) => cell_type === 'markdown' && source !== welcomeText) ||
    forms.some((form) => /^text\/(?!plain)/.test(form));
  await Promise.allSettled([hasText && typesetter.load(), forms.includes(pictureType) && pictures.load()]);
}
