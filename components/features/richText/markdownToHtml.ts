import { Marked } from 'marked';
import { escaped } from '../../../src/core/words/escaped.ts';
import { type Formula, withoutTex } from '../../../src/features/notebook/markdown/withoutTex.ts';
import { type Bundle, imageIn } from './imageIn.ts';

/** TeX within HTML has its signs as entities. */
function spanOf({ tex, isDisplay }: Formula): string {
  const written = escaped(tex).replace(/&#38;(?=(?:lt|gt|amp|nbsp|quot|#\d+);)/g, '&');
  return `<span data-tex="${written}"${isDisplay ? ' data-display' : ''}></span>`;
}

/** TeX is taken out before `convert` can read its signs, and put back as a span, or in code and tags as it was. */
function aroundTex(source: string, syntax: 'markdown' | 'html' | 'plain', convert: (text: string) => string): string {
  const { text, restore } = withoutTex(source, syntax);
  return convert(text)
    .split(/(<pre[\s>][\s\S]*?<\/pre>|<code[\s>][\s\S]*?<\/code>|<[^<>]*>)/)
    .map((piece, index) => restore(piece, index % 2 === 0 ? spanOf : ({ raw }) => escaped(raw)))
    .join('');
}

/** Puts each attachment's picture in the place of its name, which may be written with its spaces or encoded. */
function attached(source: string, attachments: Record<string, Bundle>): string {
  const names = Object.keys(attachments).sort((a, b) => b.length - a.length);
  return names.reduce((text, name) => {
    const image = imageIn(attachments[name])?.replace(/[()']/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
    const whole = name.toWellFormed();
    const spellings = image ? [name, encodeURI(whole), encodeURIComponent(whole)] : [];
    return spellings.reduce((done, spelling) => done.replaceAll(`attachment:${spelling}`, () => image ?? ''), text);
  }, source);
}

/** Jupyter's Markdown as HTML, which has still to be sanitised. */
export function markdownToHtml(
  source: string,
  attachments: Record<string, Bundle> = {},
  { htmlIsText = false } = {},
): string {
  const marked = new Marked({ tokenizer: htmlIsText ? { html: () => undefined, tag: () => undefined } : {} });
  return aroundTex(attached(source, attachments), 'markdown', (text) => marked.parse(text, { async: false }));
}

/** HTML with its TeX marked. It too has still to be sanitised. */
export const htmlWithTex = (source: string): string => aroundTex(source, 'html', (text) => text);

/** Text in which only TeX means anything. */
export const plainToHtml = (source: string): string =>
  aroundTex(source, 'plain', (text) => escaped(text.replaceAll('\\$', '$')));
