import { expect, test } from 'vitest';
import { inOrder } from '../../../src/build/chapters.ts';
import { links } from '../../../src/build/links.ts';
import { listingOf } from '../../../src/build/listings.ts';
import { typeset } from '../../../src/build/typeset.ts';

const source = (second) => `import { x } from './x.ts';
export function* run() {
  yield { label: 'first' };
  yield {
    label: ${second},
  };
}
`;

test('a listing is the file from its first function, with the lines of each yield', async () => {
  const { lines, yields } = await listingOf('run.ts', source("'second'"));
  const text = lines.map((tokens) => tokens.map(([piece]) => piece).join(''));
  expect(text).toEqual(source("'second'").trimEnd().split('\n').slice(1));
  expect(yields).toEqual({ first: [1, 1], second: [2, 4] });
});

test.each(["'first'", 'x'])('a yield labelled %s fails the build', async (label) => {
  await expect(listingOf('run.ts', source(label))).rejects.toThrow('a label of its own');
});

test('bad TeX fails the build', () => {
  expect(() => typeset('\\frac{1}{', false)).toThrow('KaTeX parse error');
});

test('two chapters of one order fail the build', () => {
  const ordered = (...orders) => inOrder(orders.map((order, index) => ({ id: 'abc'[index], order })));
  expect(ordered(10, 2, 5).map(({ id }) => id)).toEqual(['b', 'c', 'a']);
  expect(() => ordered(2, 1, 2)).toThrow('a: expected an order of its own, but c also has "order: 2"');
});

test.each([
  ['/magic/odd#walk', 'to name a page'],
  ['/magic/nowhere/', 'to name a page'],
  ['#nothing', 'a numbered item'],
])('an empty link to %s fails the build, and names the page that has it', (url, wanted) => {
  const { link } = links({ fileURL: new URL('../../../content/magic/program.mdx', import.meta.url) });
  expect(() => link({ url, children: [] })).toThrow(new RegExp(`^magic/program: expected ${url} .*${wanted}`));
});
