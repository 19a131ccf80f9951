import { figureFormat } from '../../../src/core/storage/figureLink.ts';
import { longestLink, longestQuery, pack } from '../../../src/core/storage/link.ts';
import * as words from '../../../src/core/words/share.ts';
import { element } from '../../kit/element.ts';
import { copyText } from '../../kit/share/copyText.ts';
import { readState } from '../../kit/share/figureState.ts';
import { download } from '../../kit/storage/download.ts';
import { present } from './present.ts';
import { standaloneSvg } from './standaloneSvg.ts';

export type Action = 'link' | 'embed' | 'present' | 'save';

/** A note that needs no answer goes after this many milliseconds. */
const noteTime = 4000;

/** Room in a frame, in pixels, for the tools and for a sentence or a verdict that is longer than the present one. */
const spareHeight = 90;

/** The note is inside its target, which may be all that is showing. `text` is offered to be copied by hand. */
function note(target: HTMLElement, message: string, text?: string): void {
  document.querySelector('.share-note')?.remove();
  const box = element('div', { class: 'share-note not-content', popover: 'auto' });
  const status = element('span', { role: 'status' });
  box.append(status);
  (target.querySelector('.share-tools') ?? document.body).append(box);
  box.showPopover();
  // A screen reader announces only a change to a status that is already there.
  setTimeout(() => status.append(message), 50);
  if (text === undefined) setTimeout(() => box.remove(), noteTime);
  else {
    const field = element('textarea', { readonly: '', rows: '3', 'aria-label': 'Text to copy' }, text);
    box.append(field);
    field.focus();
    field.select();
  }
}

async function linkTo(target: HTMLElement): Promise<URL> {
  const spec = target.querySelector<HTMLElement>('[data-spec]')?.dataset.spec;
  if (spec) return new URL((await import('../exercise/instanceLink.ts')).linkTo(target.id, JSON.parse(spec)));
  const link = new URL(`${location.pathname}#${target.id}`, location.href);
  const state = target.matches('[data-figure]') ? readState(target) : [];
  const packed = state.length > 0 ? `s=${pack(figureFormat, { id: target.id, state })}` : '';
  if (packed.length > longestQuery) link.hash += `&${packed}`;
  else link.search = packed;
  return link;
}

/** In pixels: the room that a frame leaves inside a wide page, and in a column of 760, as learning platforms have. */
const frameWidths = [1024, 744];

/** The greatest height that it takes at any of those widths. */
function heightOf(target: HTMLElement): number {
  const style = target.getAttribute('style');
  const heights = frameWidths.map((width) => {
    target.style.cssText = `width: ${width}px; min-width: ${width}px; max-width: none`;
    return target.offsetHeight;
  });
  target.style.cssText = style ?? '';
  return Math.max(...heights);
}

function snippetFor(target: HTMLElement, link: URL): string {
  const frame = document.createElement('iframe');
  const label = target.querySelector('.label')?.textContent?.replace('\u00a0', ' ');
  frame.src = `${link.origin}${link.pathname}?embed${link.search.replace('?', '&')}${link.hash}`;
  frame.title = label ? `Permutarium, ${label}` : 'Permutarium';
  frame.width = '100%';
  frame.height = String(heightOf(target) + spareHeight);
  frame.allow = 'fullscreen; clipboard-write';
  frame.allowFullscreen = true;
  frame.setAttribute('style', 'border: 0');
  return frame.outerHTML;
}

async function share(target: HTMLElement, asFrame: boolean): Promise<void> {
  if (target.querySelector('[data-unlinkable]:not([hidden] *)')) return note(target, words.sayFileNotLinked);
  const link = await linkTo(target);
  if (link.href.length > longestLink) return note(target, words.sayTooLongToLink);
  const text = asFrame ? snippetFor(target, link) : link.href;
  if (!(await copyText(text))) note(target, words.sayCopyByHand, text);
  else if (asFrame) note(target, `${words.sayCopied('Snippet')} ${words.sayPasteSnippet}`, text);
  else note(target, words.sayCopied('Link'));
}

function save(figure: HTMLElement): void {
  const svg = standaloneSvg(figure);
  if (svg) download(`${figure.id}.svg`, 'image/svg+xml', svg);
  else note(figure, words.sayNothingDrawn);
}

export function act(action: Action, target: HTMLElement): void {
  if (action === 'present') present(target);
  else if (action === 'save') save(target);
  else share(target, action === 'embed');
}
