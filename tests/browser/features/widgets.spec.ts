import { expect } from '@playwright/test';
import { loadProblem } from '../../../src/features/exercises/pose.ts';
import { wrongAnswer } from '../../unit/features/exercises/spoil.ts';
import { button, test } from '../book.ts';
import { openExercise, placed, placeOf, problemShown, ready, tabTo, textShown, verdictOf } from '../exercises.ts';

/** Goes through the controls in order, from the exercise's head to Check. */
async function answer(page, exercise, { read, question }, stored) {
  await exercise.locator('.exercise-head a').focus();
  for (const [part, text] of read(stored).texts.entries()) {
    const field = exercise.locator('.answer-field').nth(part);
    const { options } = question.fields[part];
    for (const { id, name } of options ?? []) {
      await tabTo(page, button(field, name));
      if ((await button(field, name).getAttribute('aria-pressed')) !== String(id === text))
        await page.keyboard.press('Space');
    }
    if (options) continue;
    await tabTo(page, field.locator('textarea'));
    await page.keyboard.press('ControlOrMeta+a');
    await (text ? page.keyboard.insertText(text) : page.keyboard.press('Delete'));
  }
  await tabTo(page, button(exercise, 'Check'));
  await page.keyboard.press('Enter');
}

// Every kind is walked in tests/unit/features/exercises/view.test.ts. Here one kind stands for each sort of widget.
const kindOfSort = new Map([['verdict', 'decideSolvable']]);
for (const { spec } of placed.toReversed())
  kindOfSort.set((await loadProblem(spec)).question.widget?.sort ?? 'text', spec.kind);

for (const [sort, kind] of kindOfSort) {
  test(`a ${sort} widget, in ${kind}, is answered wrongly, reloaded and answered rightly, by keyboard`, async ({
    page,
  }) => {
    const exercise = await openExercise(page, kind);
    const problem = await problemShown(exercise);
    const spoiled = wrongAnswer(problem);
    const [{ slip }] = problem.check(spoiled).findings;
    await answer(page, exercise, problem, spoiled);
    await expect(verdictOf(exercise, 'wrong')).toContainText(slip.name);

    await page.reload();
    await ready(page, placeOf(kind).id);
    await expect(exercise.locator('textarea')).toHaveValue(problem.read(spoiled).texts[0]);
    await expect(verdictOf(exercise, 'wrong')).toContainText(slip.name);
    await button(exercise, 'Hint').press('Enter');
    const hints = problem.hints(spoiled).map(({ message }) => `Hint 1. ${message}`);
    expect(hints).toContain(await textShown(exercise.locator('.hinted')));

    await answer(page, exercise, problem, problem.solve().answer);
    await expect(verdictOf(exercise, 'right')).toBeVisible();
    await expect(exercise.locator('.status-badge')).toHaveText('Right');
    await button(exercise, 'Solution').press('Enter');
    expect(await textShown(exercise.locator('.worked'))).toContain(problem.solve().steps[0]);
  });
}
