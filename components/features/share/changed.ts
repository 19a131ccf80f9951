import { sayOtherExample } from '../../../src/core/words/share.ts';
import { element } from '../../kit/element.ts';
import { registerOf } from '../../kit/share/pieces.ts';
import { nextChange, travel } from '../../kit/undo/pageHistory.ts';

function historyButton(text: string, onclick: () => void, attributes = {}): HTMLElement {
  return Object.assign(element('button', { type: 'button', 'data-history': '', ...attributes }, text), { onclick });
}

/** Gives a changed figure its Undo. If its state came from a link or an earlier visit, its caption says so. */
export async function showChange(figure: HTMLElement): Promise<void> {
  const { keeper } = await registerOf(figure).live;
  const caption = figure.querySelector('figcaption');
  if (!caption) return;
  const tools = figure.querySelector('.share-tools');
  if (nextChange('undo', figure.id) && !tools?.querySelector('[data-history]')) {
    const name = { 'aria-label': 'Undo the last change' };
    tools?.append(historyButton('Undo', () => travel('undo', figure.id), name));
  }
  const note = caption.querySelector('.other-example');
  if (keeper.isAsBuilt) note?.remove();
  else if (!note && figure.dataset.restored !== undefined) {
    const said = element('span', { class: 'other-example' }, `${sayOtherExample} `);
    said.append(historyButton('Show the book’s', () => void keeper.reset()));
    caption.append(said);
  }
}
