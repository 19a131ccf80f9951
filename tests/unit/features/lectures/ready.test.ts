import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isPlain } from '../../../../components/features/lectures/SlideView.tsx';
import { offersOf } from '../../../../components/features/teach/set/offersOf.ts';
import { courses, twelveWeeks } from '../../../../content/teach/courses.ts';
import { further, mainLine } from '../../../../content/teach/lectures.ts';
import { tour } from '../../../../content/teach/tour.ts';
import { catalogue } from '../../../../src/build/catalogue.ts';
import { chapters } from '../../../../src/build/chapters.ts';
import { typeset } from '../../../../src/build/typeset.ts';
import { expectInBook } from '../../../../src/features/lectures/catalogue.ts';
import { sizeForClass } from '../../../../src/features/lectures/course.ts';
import { loadKind } from '../../../../src/features/subjects.ts';

const book = await catalogue();
const ready = [...mainLine, ...further, tour];
const weeks = courses.flatMap((course) => course.weeks);
const wordsOf = ({ slides }) => slides.flatMap(({ text, answer }) => [text ?? '', answer ?? '']);
const readingOf = (some) => some.flatMap(({ lectures }) => lectures.flatMap(({ reading }) => reading));

test('a deck or a homework that names something that the book lacks is refused', () => {
  expect(() => expectInBook(book, ready)).not.toThrow();
  expect(() => expectInBook(book, [{ title: 'A', slides: [{ place: 'magic/odd#gone' }] }])).toThrow('odd#gone');
  expect(() => offersOf({ title: 'A', places: ['magic/odd#walk'] })).toThrow('odd#walk');
});

test('links that are out keep their decks and their homework', () => {
  const ids =
    'shuffles parity counting impossible two-moves magic queens actions generators search exact-cover latin-squares';
  expect(ready.map(({ id }) => id).sort()).toEqual([...ids.split(' '), 'tour'].sort());
  expect(weeks.map(({ homework }) => homework.id)).toEqual(['first-week', 'second-week', ...ids.split(' ')]);
});

test('the decks’ own formulas can be set, and the tour needs no typesetter', () => {
  const formulas = ready.flatMap(wordsOf).flatMap((text) => text.split('$').filter((_, index) => index % 2 === 1));
  for (const formula of formulas) expect(typeset(formula, false)).toContain('<math');
  expect(wordsOf(tour).filter((text) => !isPlain(text))).toEqual([]);
});

test('the long course reads all of Part V, and each chapter after those that it needs', () => {
  const read = readingOf(twelveWeeks.weeks);
  expect(chapters().filter(({ id, part }) => part.numeral === 'V' && !read.includes(id))).toEqual([]);
  for (const [index, id] of read.entries()) {
    const needs = /^needs: \[(.*)\]/m.exec(readFileSync(`content/${id}.mdx`, 'utf8'))[1].split(', ');
    const earlier = read.slice(0, index);
    expect(
      needs.filter((need) => need.includes('/') && !earlier.includes(need)),
      id,
    ).toEqual([]);
  }
});

test('homework comes from what has been read, in sizes that a class cannot copy', async () => {
  for (const course of courses) {
    for (const [index, { homework }] of course.weeks.entries()) {
      for (const { place, kind, size } of offersOf(homework)) {
        expect(readingOf(course.weeks.slice(0, index + 1))).toContain(place.split('#')[0]);
        const loaded = kind && (await loadKind(kind));
        if (loaded) expect(loaded.copyable ?? [], place).not.toContain(sizeForClass(loaded, size));
      }
    }
  }
});

test('the tour’s last board has the six inversions that it claims', () => {
  const { state, answer } = tour.slides.at(-1);
  const tiles = state[0][1].filter(Boolean);
  const pairs = tiles.flatMap((tile, index) => tiles.slice(index).filter((later) => later < tile));
  expect(answer).toContain(`${pairs.length} inversions`);
});
