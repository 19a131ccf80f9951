import { expect } from '@playwright/test';
import { loadProblem } from '../../../src/features/exercises/pose.ts';
import { wrongAnswer } from '../../unit/features/exercises/spoil.ts';
import { button, test } from '../book.ts';
import { openExercise, placed, placeOf, problemShown, ready, tabTo, textShown, verdictOf } from '../exercises.ts';

async function answer(page, exercise, text, key) {
  await tabTo(page, exercise.locator('textarea'), key);
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
  await tabTo(page, button(exercise, 'Check'));
  await page.keyboard.press('Enter');
}

// Every kind is walked in tests/unit/features/exercises/view.test.ts. Here one kind stands for each sort of widget.
const kindOfSort = new Map();
for (const { spec } of placed.toReversed()) kindOfSort.set((await loadProblem(spec)).question.widget.sort, spec.kind);

for (const [sort, kind] of kindOfSort) {
  test(`a ${sort} widget, in ${kind}, is answered wrongly, reloaded and answered rightly, by keyboard`, async ({
    page,
  }) => {
    const exercise = await openExercise(page, kind);
    const problem = await problemShown(exercise);
    const spoiled = wrongAnswer(problem);
    const [{ slip }] = problem.check(spoiled).findings;
    await exercise.locator('.exercise-head a').focus();
    await answer(page, exercise, spoiled, 'Tab');
    await expect(verdictOf(exercise, 'wrong')).toContainText(slip.name);

    await page.reload();
    await ready(page, placeOf(kind).id);
    await expect(exercise.locator('textarea')).toHaveValue(spoiled);
    await expect(verdictOf(exercise, 'wrong')).toContainText(slip.name);
    await button(exercise, 'Hint').press('Enter');
    const hints = problem.hints(spoiled).map(({ message }) => `Hint 1. ${message}`);
    expect(hints).toContain(await textShown(exercise.locator('.hinted')));

    await answer(page, exercise, problem.solve().answer, 'Shift+Tab');
    await expect(verdictOf(exercise, 'right')).toBeVisible();
    await expect(exercise.locator('.status-badge')).toHaveText('Right');
    await button(exercise, 'Solution').press('Enter');
    expect(await textShown(exercise.locator('.worked'))).toContain(problem.solve().steps[0]);
  });
}
