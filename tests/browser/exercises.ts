import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { loadProblem } from '../../src/features/exercises/pose.ts';
import { addresses } from './book.ts';
import { excerpt } from './excerpt.ts';

export function specOf(key) {
  const [kind, version, size, seed] = key.split('/');
  return { kind, version: Number(version), size: Number(size), seed: Number(seed) };
}

/** Every exercise of the built book, with its opening instance. */
export const placed = addresses.flatMap((address) =>
  Array.from(
    readFileSync(`dist/site${address}index.html`, 'utf8').matchAll(
      /data-exercise="([^"]+)"(?:(?!data-exercise=).)*?data-instance="([^"]+)"/gs,
    ),
    ([, id, key]) => ({ address, id, spec: specOf(key) }),
  ),
);

/** The smallest exercise of a kind. */
export function placeOf(kind) {
  const [place] = placed.filter(({ spec }) => spec.kind === kind).sort((a, b) => a.spec.size - b.spec.size);
  return place;
}

export async function ready(page, id) {
  const exercise = page.locator(`[data-exercise="${id}"]`);
  await expect(exercise.locator('[data-ready] textarea').first()).toBeEditable();
  return exercise;
}

/** Opens a small page with this exercise, or the `whole` chapter, for a test that needs to scroll. */
export async function openExercise(page, kind, { whole = false } = {}) {
  const { address, id } = placeOf(kind);
  if (!whole) await excerpt(page, address, id);
  await page.goto(`${address}#${id}`);
  return ready(page, id);
}

export const keyShown = (exercise) => exercise.locator('[data-instance]').getAttribute('data-instance');

export const problemShown = async (exercise) => loadProblem(specOf(await keyShown(exercise)));

/** Gives each part of a stored answer by its own control. */
export async function give(exercise, { read, question }, answer) {
  for (const [part, text] of read(answer).texts.entries()) {
    const field = exercise.locator('.answer-field').nth(part);
    const { options } = question.fields[part];
    if (!options) await field.locator('textarea').fill(text);
    for (const { id, name } of options ?? []) {
      const key = field.getByRole('button', { name, exact: true });
      if ((await key.getAttribute('aria-pressed')) !== String(id === text)) await key.press('Enter');
    }
  }
}

export const verdictOf = (exercise, verdict) => exercise.locator(`[data-verdict="${verdict}"]`);

/** The text of a part of an exercise, without the MathML that repeats its formulas. */
export const textShown = (part) =>
  part.evaluate((element) => {
    const copy = element.cloneNode(true);
    for (const formula of copy.querySelectorAll('math')) formula.remove();
    return copy.textContent;
  });

/** Presses Tab until the focus is on the target. */
export async function tabTo(page, target, key = 'Tab') {
  // Finding the target afresh after each press is slow on a long chapter.
  const handle = await target.elementHandle();
  for (let presses = 0; presses < 150; presses++) {
    if (await handle.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press(key);
  }
  await expect(target).toBeFocused();
}
