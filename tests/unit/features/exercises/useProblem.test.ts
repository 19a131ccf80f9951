// @vitest-environment happy-dom
import { h, render } from 'preact';
import { act } from 'preact/test-utils';
import { expect, test, vi } from 'vitest';
import { useProblem } from '../../../../components/features/exercise/useProblem.ts';

const loads = vi.hoisted(() => new Map());
vi.mock('../../../../src/features/exercises/pose.ts', () => ({
  loadProblem: ({ seed }) => new Promise((resolve) => loads.set(seed, () => resolve({ instance: seed }))),
}));

test('an earlier instance that loads last does not replace the one that is wanted', async () => {
  const page = document.createElement('div');
  const View = ({ seed }) =>
    useProblem({ kind: 'any', version: 1, size: 3, seed }, true).problem?.instance ?? 'Loading';
  for (const seed of [1, 2]) {
    await act(() => render(h(View, { seed }), page));
    await vi.waitUntil(() => loads.has(seed));
  }
  for (const seed of [2, 1]) {
    loads.get(seed)();
    await new Promise((resolve) => setTimeout(resolve));
  }
  expect(page.textContent).toBe('2');
});
