import { markdownToHtml, plainToHtml } from '../richText/markdownToHtml.ts';
import { sanitise } from '../richText/sanitise.ts';

/** What a teacher or a student typed, with its TeX set. HTML in it stays text. */
export function typeset(text: string, isMarkdown: boolean): DocumentFragment {
  return sanitise(isMarkdown ? markdownToHtml(text, {}, { htmlIsText: true }) : plainToHtml(text));
}
