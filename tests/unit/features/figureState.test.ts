// @vitest-environment happy-dom
import { h, render } from 'preact';
import { act } from 'preact/test-utils';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { readState, writeState } from '../../../components/kit/share/figureState.ts';
import { registerOf } from '../../../components/kit/share/pieces.ts';
import { FigurePieces, useLinked, Withheld } from '../../../components/kit/share/useLinked.ts';
import { whole } from '../../../src/core/storage/schemas.ts';

const Chosen = ({ size }) => useLinked('chosen', 1, whole(1, size))[0];

/** The inner piece depends on both outer ones, and is made afresh for each size. */
function Outer() {
  const [size] = useLinked('size', 2, whole(1, 9));
  const [isHidden] = useLinked('hidden', false, v.boolean());
  return h(Withheld, { when: isHidden }, h(Chosen, { key: size, size }));
}

function figureOf() {
  const figure = document.createElement('figure');
  act(() => render(h(FigurePieces.Provider, { value: registerOf(figure).pieces }, h(Outer)), figure));
  return figure;
}

const write = (figure, state) => writeState(figure, Object.entries(state), new AbortController().signal);

test('a piece is restored after those that it depends on, and is listed once, after them', async () => {
  const figure = figureOf();
  const state = { size: 7, hidden: false, chosen: 6 };
  expect(await write(figure, state)).toBe(true);
  expect(figure.textContent).toBe('6');
  expect(readState(figure)).toEqual(Object.entries(state));
});

test('a value that the figure cannot show is refused', async () => {
  const figure = figureOf();
  expect(await write(figure, { chosen: 6 })).toBe(false);
  expect(figure.textContent).toBe('1');
});

test('a link leaves out what is withheld', async () => {
  const figure = figureOf();
  await write(figure, { hidden: true });
  expect(readState(figure).map(([name]) => name)).toEqual(['size', 'hidden']);
});
