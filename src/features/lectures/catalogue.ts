import { script } from '../../core/words/script.ts';
import type { Deck, Slide } from './deck.ts';

export const sorts = ['figure', 'statement', 'question', 'exercise', 'problem', 'table'] as const;

export type Sort = (typeof sorts)[number];

/** Something of the book's that a slide can show. `opening` is the start of its text or caption. */
export type Item = { place: string; sort: Sort; label: string; title?: string; section?: string; opening: string };

/** The items of each chapter, in reading order. */
export type Catalogue = { id: string; title: string; items: Item[] }[];

export function itemAt(catalogue: Catalogue, place = ''): Item | undefined {
  return catalogue.find(({ id }) => place.startsWith(`${id}#`))?.items.find((item) => item.place === place);
}

/** Fails the build if one of the book's own decks names something that the book lacks. */
export function expectInBook(catalogue: Catalogue, decks: Deck[]): void {
  for (const { title, slides } of decks) {
    const lost = slides.find(({ place }) => place !== undefined && !itemAt(catalogue, place));
    if (lost) throw new Error(`"${title}": expected each slide to be in the book, but found "${lost.place}".`);
  }
}

const wordsIn = (text: string): string[] =>
  text
    .normalize('NFD')
    .replace(/\p{M}|['’]s\b/gu, '')
    .toLowerCase()
    .match(/\d+(?:\.\d+)?|\p{L}+/gu) ?? [];

/** The items in which every word that was typed begins a word. A number, such as 6.1, must be there whole. */
export function itemsMatching(catalogue: Catalogue, typed: string): Catalogue {
  const wanted = wordsIn(typed);
  const begins = (word: string, start: string): boolean =>
    /\d/.test(start) ? word === start : word.startsWith(start.replace(/(?<=...)s$/, ''));
  return catalogue.map((chapter) => ({
    ...chapter,
    items: chapter.items.filter(({ place, sort, label, title, section, opening }) => {
      const words = wordsIn([chapter.title, place, sort, label, title, section, opening].join(' '));
      return wanted.every((start) => words.some((word) => begins(word, start)));
    }),
  }));
}

const signs: Record<string, string | undefined> = {
  circ: '∘',
  cdot: '·',
  times: '×',
  dots: '…',
  le: '≤',
  ge: '≥',
  ne: '≠',
  to: '→',
};

const withScripts = (formula: string): string =>
  formula.replace(/([_^])\s*(?:\{([^{}]*)\}|(\w))/g, (_, mark, group, one) => script(mark, group ?? one));

/** Markdown and TeX as one plain line, near enough to know a slide by. */
const gistOf = (text: string): string =>
  text
    .replace(/\\(?:[,;: \\]|q?quad\b)/g, ' ')
    .replace(/\\(?:!|(?:operatorname|text|mathrm|left|right)\b)/g, '')
    .replace(/\\([a-z]+)/g, (_, name) => signs[name] ?? name)
    // Outside a formula, an underscore is emphasis.
    .replace(/(\$+[^$]+\$+)|[*_`#]/g, (_, formula = '') => withScripts(formula))
    .replace(/[$\\{}]/g, '')
    .replace(/\s+/g, ' ');

/** What a list of slides calls one: a name, and some of its words. */
export function nameOf(catalogue: Catalogue, { heading, text, place }: Slide): [name: string, words: string] {
  const item = itemAt(catalogue, place);
  if (item) return [item.label, heading?.trim() || item.title || item.opening];
  const own = gistOf(text ?? '').slice(0, 100);
  return [heading?.trim() || (place ? 'From the book' : 'Your words'), own || (place ?? '')];
}
