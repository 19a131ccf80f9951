// @vitest-environment happy-dom
import { h, render } from 'preact';
import { useState } from 'preact/hooks';
import { act } from 'preact/test-utils';
import { expect, test, vi } from 'vitest';
import { ExerciseView } from '../../../../components/features/exercise/ExerciseView.tsx';
import { chapters } from '../../../../src/build/chapters.ts';
import { exercisesOf } from '../../../../src/build/exercisesOf.ts';
import { kindNames } from '../../../../src/build/kindNames.ts';
import { loadProblem } from '../../../../src/features/exercises/pose.ts';
import { loadKind } from '../../../../src/features/subjects.ts';
import { wrongAnswer } from './spoil.ts';

// As under reduced motion.
document.head.innerHTML = '<style>.tile { transition-duration: 0s }</style>';

const placed = chapters().flatMap(({ id }) => exercisesOf(id));

/** The view of an instance and some saved work. `saved` is the work as storage would hold it. */
function open(spec, opening) {
  const page = document.body.appendChild(document.createElement('div'));
  const view = { saved: opening };
  function Holder() {
    const [work, onChange] = useState(opening);
    view.saved = JSON.parse(JSON.stringify(work));
    return h(ExerciseView, { id: 'tried', spec, work, onChange });
  }
  act(() => render(h(Holder), page));
  const find = (selector) => vi.waitUntil(() => page.querySelector(selector), { interval: 1, timeout: 30_000 });
  return Object.assign(view, {
    find,
    /** Without the MathML that repeats each formula. */
    async read(selector) {
      const copy = (await find(selector)).cloneNode(true);
      for (const formula of copy.querySelectorAll('math')) formula.remove();
      return copy.textContent;
    },
    async type(value) {
      const box = Object.assign(await find('textarea'), { value });
      act(() => box.dispatchEvent(new Event('input')));
    },
    press: (name) =>
      act(() => [...page.querySelectorAll('button')].find(({ textContent }) => textContent === name).click()),
  });
}

test.each(kindNames())(
  '%s is in a chapter, and is answered wrongly, opened again and answered rightly',
  async (kind) => {
    const place = placed.find((exercise) => exercise.kind === kind);
    expect(place, 'a chapter has an exercise of this kind').toBeDefined();
    const spec = { kind, version: (await loadKind(kind)).version, size: place.size, seed: 1 };
    const problem = await loadProblem(spec);
    const spoiled = wrongAnswer(problem);
    const [{ slip }] = problem.check(spoiled).findings;

    const first = open(spec, { answer: '' });
    await first.type(spoiled);
    await first.press('Check');
    expect(await first.read('[data-verdict=wrong]')).toContain(slip.name);

    const again = open(spec, first.saved);
    expect(await again.read('[data-verdict=wrong]')).toContain(slip.name);
    expect((await again.find('textarea')).value).toBe(spoiled);
    await again.press('Hint');
    expect(problem.hints(spoiled).map(({ message }) => `Hint 1. ${message}`)).toContain(await again.read('.hinted'));

    const { answer, steps } = problem.solve();
    await again.type(answer);
    await again.press('Check');
    await again.find('[data-verdict=right]');
    expect(again.saved.result).toBe('right');
    await again.press('Solution');
    expect(await again.read('.worked')).toContain(steps[0]);
  },
);
