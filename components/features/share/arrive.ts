import { figureFormat } from '../../../src/core/storage/figureLink.ts';
import type { FormatProblem } from '../../../src/core/storage/format.ts';
import { unpack } from '../../../src/core/storage/link.ts';
import { sayNoTarget, sayShownAsBuilt } from '../../../src/core/words/share.ts';
import { sayFormatProblem } from '../../../src/core/words/storage.ts';
import { element } from '../../kit/element.ts';
import { addressed, dropState } from '../../kit/share/address.ts';
import { readState, writeState } from '../../kit/share/figureState.ts';
import { registerOf } from '../../kit/share/pieces.ts';

function warn(within: Element | null, text: string): void {
  within?.prepend(element('p', { class: 'link-problem not-content', role: 'alert' }, text));
}

async function restore(figure: HTMLElement, packed: string): Promise<FormatProblem | undefined> {
  const opened = unpack(figureFormat, packed);
  if (!opened.ok) return opened.problem;
  if (opened.data.id !== figure.id) return 'foreign';

  // A figure wakes when it is seen. One that waits for a long search is the reader's as soon as they use it.
  if (!document.getElementById('embedding')) figure.scrollIntoView({ block: 'nearest' });
  const takeover = new AbortController();
  for (const type of ['click', 'input']) figure.addEventListener(type, () => takeover.abort());
  const { keeper, source } = await registerOf(figure).live;
  if ((await source) === 'kept') return undefined;
  const asBuilt = readState(figure);
  const isWhole = await writeState(figure, opened.data.state, takeover.signal);
  if (isWhole || takeover.signal.aborted) {
    keeper.arrived();
    return undefined;
  }
  await writeState(figure, asBuilt, takeover.signal);
  return 'damaged';
}

/** A link that is followed from a frame opens the whole book, in a tab of its own. */
function leadOut(embedded: HTMLElement): void {
  for (const link of embedded.querySelectorAll<HTMLAnchorElement>('a[href]')) {
    if (link.origin === location.origin && link.search === location.search) link.search = '';
    link.target = '_blank';
  }
}

/** Acts on an address that has `s` or `embed`. An exercise reads its own `s`. */
export async function arrive(): Promise<void> {
  const { id, packed } = addressed();
  const target = document.getElementById(id);
  const embedding = document.getElementById('embedding');
  if (!target) {
    embedding?.remove();
    // A link that is cut short loses its id first.
    if (embedding || document.querySelector('[data-figure]')) warn(document.querySelector('main'), sayNoTarget);
    return;
  }
  for (const fold of document.querySelectorAll('details')) fold.open ||= fold.contains(target);
  if (embedding) leadOut(target);
  else if (document.querySelector('[data-figure]')) {
    // The state is this figure's, and must not follow the reader to another anchor.
    addEventListener('hashchange', dropState);
    // The browser finds no element for a fragment that holds state.
    if (location.hash !== `#${id}`) target.scrollIntoView();
  }
  if (packed === null || !target.matches('[data-figure]')) return;
  const problem = await restore(target, packed);
  if (problem) warn(target, `${sayFormatProblem(problem, 'This link', 'a link to this figure')} ${sayShownAsBuilt}`);
  target.dataset.arrived = '';
}
