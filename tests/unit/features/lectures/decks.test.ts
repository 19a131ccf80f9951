import * as fc from 'fast-check';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { catalogue } from '../../../../src/build/catalogue.ts';
import { withValues } from '../../../../src/build/catalogueValues.ts';
import { figureFormat } from '../../../../src/core/storage/figureLink.ts';
import { openFile } from '../../../../src/core/storage/file.ts';
import { seal, unseal } from '../../../../src/core/storage/format.ts';
import { pack, unpack } from '../../../../src/core/storage/link.ts';
import { instanceFormat } from '../../../../src/features/exercises/progress.ts';
import { hashOf, homes, readAddress } from '../../../../src/features/lectures/address.ts';
import { itemsMatching, nameOf } from '../../../../src/features/lectures/catalogue.ts';
import { deckFormat, limits, moved } from '../../../../src/features/lectures/deck.ts';
import { isLink, slideOfLink } from '../../../../src/features/lectures/pasted.ts';
import { addDeck, deckStore, decks, ownDecks } from '../../../../src/features/lectures/shelf.ts';
import { sayCopy } from '../../../../src/features/lectures/words.ts';
import { storageOf } from '../../core/storageOf.ts';
import { holds, permutationOf } from '../../seeded.ts';
import { fixture, packedIn, sourceOf } from '../fixtures.ts';

const book = await catalogue();
const { data: deck } = JSON.parse(fixture('deck-1.json'));

beforeEach(() => void vi.stubGlobal('localStorage', storageOf()));

test('a released deck opens from its file, its link and storage', async () => {
  localStorage.setItem(`${decks.prefix}kept`, fixture('deck-draft-1.json'));
  expect(await openFile(deckFormat, sourceOf(fixture('deck-1.json')))).toEqual({ ok: true, data: deck });
  expect(unpack(deckFormat, packedIn(fixture('deck-1.link')))).toEqual({ ok: true, data: deck });
  expect(ownDecks().map((own) => own.deck)).toEqual([deck]);
});

test.each([
  ['too many slides', Array(limits.slides + 1).fill({})],
  ['too many words', [{ text: 'a'.repeat(limits.text + 1) }]],
  ['a place that is no chapter', [{ place: '../sources#top' }]],
])('a deck with %s is refused', (_, slides) => {
  expect(unseal(deckFormat, seal(deckFormat, { title: '', slides }))).toEqual({ ok: false, problem: 'damaged' });
});

test('a backup adds a deck that differs, and not one that is here', () => {
  const id = addDeck(deck);
  const reordered = { slides: deck.slides.map((slide) => Object.fromEntries(Object.entries(slide).reverse())) };
  deckStore.add('other', { deck: { ...reordered, title: deck.title }, at: 1 }, vi.fn());
  deckStore.add(id, { deck: { ...deck, title: 'Last year’s' }, at: 1 }, vi.fn());
  expect(ownDecks().map((own) => own.deck.title)).toEqual([deck.title, 'Last year’s']);
});

test('a slide that is moved lands where it was sent, and the others keep their order', () => {
  const place = fc.nat(6);
  holds(
    fc.property(permutationOf(7), place, place, (slides, from, to) => {
      const others = (all) => all.filter((slide) => slide !== slides[from]);
      expect(moved(slides, from, to)[to]).toBe(slides[from]);
      expect(others(moved(slides, from, to))).toEqual(others(slides));
    }),
  );
});

test('an address is read back, even with the end of a sentence after it', () => {
  const key = fc.stringMatching(/^[\w-]{0,12}$/);
  const source = fc.record({ home: fc.constantFrom(...homes), key });
  const address = fc.record({
    source,
    slide: fc.nat(200),
    show: fc.option(key, { nil: undefined }),
    handout: fc.boolean(),
  });
  holds(
    fc.property(address, fc.constantFrom('', '.', ').'), (one, tail) => {
      expect(readAddress(hashOf(one) + tail)).toEqual(one);
    }),
  );
});

describe('a link from the book', () => {
  const state = [['input', '9']];
  const packed = pack(figureFormat, { id: 'walk', state });
  const link = `https://example.edu/course/magic/odd/?s=${packed}#walk`;

  test.each([
    link,
    `  <${link}>.\n`,
    `> ${link.slice(0, 60)}\n> ${link.slice(60)}`,
    `http://localhost:4321/magic/odd/#walk&s=${packed}`,
    `<iframe src="https://example.edu/magic/odd/?embed&amp;s=${packed}#walk" title="Figure"></iframe>`,
  ])('brings its figure’s input: %#', (text) => {
    expect(isLink(text)).toBe(true);
    expect(slideOfLink(book, text)).toEqual({ ok: true, slide: { place: 'magic/odd#walk', state } });
  });

  test('brings an exercise’s instance, or a statement', () => {
    const { place, instance } = deck.slides[4];
    const exercise = `/magic/odd/?s=${pack(instanceFormat, instance)}#walk-five`;
    expect(slideOfLink(book, exercise).slide).toEqual({ place, instance });
    expect(slideOfLink(book, '/magic/odd/#position').slide).toEqual({ place: 'magic/odd#position' });
  });

  test.each([
    [link.slice(0, -20), 'damaged'],
    [link.replace(packed, packed.slice(0, -3)), 'damaged'],
    [link.replace('#walk', '#digits'), 'foreign'],
    ['https://example.edu/magic/odd/#summary', 'unplaced'],
    ['https://example.edu/magic/odd/', 'unplaced'],
  ])('is refused with its cause: %#', (text, problem) => {
    expect(slideOfLink(book, text)).toEqual({ ok: false, problem });
  });
});

test.each([
  ['figure 13.3', 'magic/odd#walk'],
  ['SIAMESE figures', 'magic/odd#walk'],
  ["polya's condition", 'queens/constructions#polya'],
  ['parity theorem', 'permutations/inversions#product-of-transpositions'],
])('a search for %s finds it among few', (typed, place) => {
  const found = itemsMatching(book, typed).flatMap(({ items }) => items.map((item) => item.place));
  expect(found).toContain(place);
  expect(found.length).toBeLessThan(15);
});

// Decks name questions by these ids. A question that is put before another needs an `id` of its own.
test('each question keeps its id', async () => {
  const questions = book.flatMap(({ items }) => items.filter(({ sort }) => sort === 'question'));
  const lines = questions.map(({ place, opening }) => `${place} ${opening.split(' ').slice(0, 5).join(' ')}\n`);
  await expect(lines.join('')).toMatchFileSnapshot('questions.txt');
});

test('an opening takes its computed values from the built page', () => {
  const html = '<div id="a"><p>Example 1</p><p>The row <span>4 1 5</span> has 1 inversion.</p></div>';
  const caption = '<figure id="b"><figcaption><a>Figure 2</a> Sort it in 11 swaps.</figcaption></figure>';
  const items = [
    { place: 'x/y#a', opening: 'The row … has … inversion.' },
    { place: 'x/y#b', opening: 'Sort it in … swaps.' },
  ];
  const openings = withValues(items, html + caption).map(({ opening }) => opening);
  expect(openings).toEqual(['The row 4 1 5 has 1 inversion.', 'Sort it in 11 swaps.']);
});

test.each([
  ['$4\\,1\\,5$', '4 1 5'],
  ['**Find** $\\operatorname{sgn}(p \\circ q)$', 'Find sgn(p ∘ q)'],
  ['_Why_ $n^2$, $p^{-1}$ and $a_{i+1}$?', 'Why n², p⁻¹ and aᵢ₊₁?'],
  ['$$2^{x+y}$$ or $$S_n$$', '2^(x+y) or Sₙ'],
])('the list of slides gives %s in plain text', (text, gist) => {
  expect(nameOf(book, { text })[1]).toBe(gist);
});

test.each([
  ['abc', 'the same as the book’s'],
  ['bac', 'in another order'],
  ['axcc', 'slides 2 and 4 new or changed'],
  ['ca', '1 fewer, in another order'],
])('the copy %s of the deck abc is told apart', (letters, words) => {
  const deckOf = (some) => ({ title: '', slides: [...some].map((text) => ({ text })) });
  expect(sayCopy(deckOf(letters), deckOf('abc'))).toBe(`Your copy: ${words}`);
});
