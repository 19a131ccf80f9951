import DOMPurify from 'dompurify';
import { typesetWithin } from './typesetUntrusted.ts';

/** Nothing that can run, fetch, take input, or pass for a part of the page. */
const allowed = {
  ALLOWED_TAGS:
    'a b blockquote br caption code dd del details div dl dt em h1 h2 h3 h4 h5 h6 hr i img kbd li ol p pre s span strong sub summary sup table tbody td tfoot th thead tr u ul'.split(
      ' ',
    ),
  ALLOWED_ATTR: 'align alt colspan data-display data-tex href rowspan src start title width'.split(' '),
  ALLOW_DATA_ATTR: false,
  ALLOW_ARIA_ATTR: false,
};

/** HTML from a notebook, made safe to put in the page. A span with `data-tex` is typeset, after the `definitions`. */
export function sanitise(html: string, definitions: string[] = []): DocumentFragment {
  // The fragment belongs to a document that loads nothing, until it is put in the page.
  const fragment = DOMPurify.sanitize(html, { ...allowed, RETURN_DOM_FRAGMENT: true }) ?? new DocumentFragment();
  for (const image of fragment.querySelectorAll('img')) {
    if (!image.getAttribute('src')?.startsWith('data:image/')) image.replaceWith(`[${image.alt || 'image'}]`);
  }
  for (const link of fragment.querySelectorAll('a')) link.rel = 'noreferrer';
  typesetWithin(fragment, definitions);
  return fragment;
}
