import { expect, test as unwatched } from '@playwright/test';
import { pack } from '../../../src/core/storage/link.ts';
import { assignmentFormat } from '../../../src/features/classroom/assignment.ts';
import { button, figureOn, holdScripts, openFigure, paste, readBoard, test } from '../book.ts';
import { cellsOf, outputsOf, run, write } from '../cells.ts';
import { excerpt } from '../excerpt.ts';
import { give, keyShown, openExercise, placeOf, problemShown, ready, verdictOf } from '../exercises.ts';
import { addFromBook, goToStep, stepOf } from '../homework.ts';

const undo = (page) => page.keyboard.press('ControlOrMeta+z');

test('the checker’s text and grid are one input, which a reload and Back keep', async ({ page }) => {
  await openFigure(page, '/check/', 'checker');
  const [input, verdict] = [page.getByRole('region', { name: 'Input' }), page.locator('.verdict:visible')];
  const box = input.locator('textarea');
  await expect(input).toContainText('This is an example');
  await paste(box, '8 1 6\n3 5 7\n4 9 3');
  await expect(box).toHaveValue('8 1 6\n3 5 7\n4 9 3');
  await button(input, 'Grid').click();
  await input.getByLabel('Row 3, column 3').fill('2');
  await expect(verdict).toHaveAttribute('data-tone', 'holds');
  await button(input, 'Text').click();
  await expect(box).toHaveValue('8 1 6\n3 5 7\n4 9 2');
  await box.fill('1 2\n3 4');
  await button(input, 'Grid').click();
  await expect(input.getByRole('gridcell')).toHaveCount(4);
  await expect(verdict).toHaveAttribute('data-tone', 'conflict');

  await button(input, 'Clear').click();
  await page.reload();
  await expect(verdict).toHaveText('Fill in 4 more cells.');
  await button(input, 'Undo').click();
  await expect(input.getByLabel('Row 2, column 2')).toHaveValue('4');
  await page.goto('/sources/');
  await page.goBack();
  await expect(input.getByLabel('Row 2, column 2')).toHaveValue('4');
});

test('a game outlasts Edit, a reload and Shuffle, and its caption says that it is not the book’s', async ({ page }) => {
  const figure = await openFigure(page, '/puzzle/story/', 'play');
  const slides = figure.locator('dd').first();
  for (const key of ['ArrowUp', 'ArrowLeft']) await figure.getByRole('application').press(key);
  const board = await readBoard(figure);
  for (const _ of [1, 2]) await button(figure, 'Edit').click();
  await expect(slides).toHaveText('2');
  await page.reload();
  await figureOn(page, 'play');
  await expect(slides).toHaveText('2');
  await expect(figure.locator('figcaption')).toContainText('the figure now shows another');
  await button(figure, 'Shuffle').click();
  await expect(slides).toHaveText('0');
  await button(figure, 'Undo the last change').click();
  await expect.poll(() => readBoard(figure)).toEqual(board);
  for (const _ of ['Edit', 'Edit', 'a slide']) await undo(page);
  await expect(slides).toHaveText('1');
  await button(figure, 'Show the book’s').click();
  await expect(slides).toHaveText('0');
  await expect(figure.locator('figcaption')).not.toContainText('shows another');
});

test('a mistyped board has no solution under it, is kept, and Stop keeps the focus', async ({ page }) => {
  const figure = await openFigure(page, '/puzzle/shortest/', 'solver');
  const box = figure.getByRole('textbox');
  await box.fill('1 2 3 / 4 5 6 / _ 7 8');
  await expect(figure.locator('.outcome')).toContainText('Solved in 2 slides');
  await box.fill('1 2 3 / 4 5 6 / _ 7 7');
  await expect(figure.locator('.outcome')).toBeHidden();
  await page.reload();
  await figureOn(page, 'solver');
  await expect(box).toHaveValue('1 2 3 / 4 5 6 / _ 7 7');
  await box.fill('_ 12 9 13 / 15 11 10 14 / 3 7 2 5 / 4 8 6 1');
  await button(figure, 'Stop').press('Enter');
  await expect(button(figure, 'Start again')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(button(figure, 'Stop')).toBeFocused();
});

async function openCell(page) {
  await excerpt(page, '/magic/odd/', 'other-starts');
  await page.goto('/magic/odd/');
  return cellsOf(page).first();
}

async function typeAtStart(cell, text) {
  await cell.getByRole('textbox').click();
  await cell.page().keyboard.press('ControlOrMeta+Home');
  await cell.page().keyboard.type(text);
}

test('what is typed before a script has come is kept, in a cell, a figure and an exercise', async ({ page }) => {
  await excerpt(page, '/magic/odd/', 'other-starts', 'walk', 'walk-five');
  const [cells, editor, others] = await Promise.all(
    [/ChapterCell.*js/, /editor.*js/, /(Walk|ChapterExercise).*js/].map((pattern) => holdScripts(page, pattern)),
  );
  await page.goto('/magic/odd/', { waitUntil: 'domcontentloaded' });
  await page.locator('#walk').getByLabel('Order', { exact: true }).fill('3');
  await page.locator('#walk-five textarea').fill('17 24');
  others();
  await expect((await figureOn(page, 'walk')).getByRole('row')).toHaveCount(3);
  await expect((await ready(page, 'walk-five')).getByLabel('Row 1, column 1')).toHaveValue('');
  await expect(page.locator('#walk-five .echo')).toContainText('list of 2');

  const cell = cellsOf(page).first();
  await typeAtStart(cell, '// one');
  cells();
  await expect(cell.getByText('Edited', { exact: true })).toBeVisible();
  await page.keyboard.type(' two');
  editor();
  await expect(cell.locator('.cm-content')).toBeFocused();
  await page.keyboard.type(' three\n');
  await expect(cell.locator('.cm-line').first()).toHaveText('// one two three');
});

// The browser logs each request that fails, which the usual `test` would count as a fault.
unwatched('a cell whose scripts fail says so, and keeps what is typed', async ({ page }) => {
  await page.route(/ChapterCell.*js/, (route) => route.abort());
  const cell = await openCell(page);
  await typeAtStart(cell, 'console.log("mine");\n');
  await expect(cell.getByRole('alert')).toContainText('could not be loaded');

  await page.unroute(/ChapterCell.*js/);
  await page.route(/editor.*js/, (route) => route.abort());
  await page.reload();
  await expect(cell).toContainText('this is a plain box');
  await typeAtStart(cell, 'console.log("more");\n');
  await page.keyboard.press('Control+Enter');
  await expect(outputsOf(cell)).toContainText(/more\s*mine/);
});

test('in a chapter Ctrl+Z takes back Revert, and a changed cell’s outputs are marked', async ({ page }) => {
  const cell = await openCell(page);
  await run(cell, '6 * 7');
  await expect(outputsOf(cell)).toHaveText('42');
  await write(cell, '6 * 8');
  await expect(outputsOf(cell)).toContainText(/code has changed.*42/);
  await button(cell, 'Revert').click();
  await page.reload();
  await expect(cell.getByRole('textbox')).toContainText('walkFrom');
  await cell.getByRole('textbox').focus();
  await expect(cell.locator('.cm-content')).toBeFocused();
  await undo(page);
  await expect(cell.locator('.cm-content')).toHaveText('6 * 8');
});

test('in a notebook Ctrl+Z takes back the last thing done, and nothing else destroys', async ({ page }) => {
  await page.goto('/notebook/');
  await button(page, 'New').click();
  const cells = cellsOf(page);
  const expectSources = (...texts) => expect(cells.locator('.cm-content')).toHaveText(texts);
  for (const [index, source] of ['1', '2', '3'].entries()) {
    if (index > 0) await button(page, 'Add code').click();
    await write(cells.nth(index), source);
  }
  await button(cells.first(), 'Move down').click();
  await expectSources('2', '1', '3');
  await undo(page);
  await expectSources('1', '2', '3');
  await button(cells.first(), 'Delete cell').click();
  await expectSources('2', '3');
  await undo(page);
  await expectSources('1', '2', '3');

  await button(page, 'Run all').click();
  await expect(outputsOf(cells)).toHaveText(['1', '2', '3']);
  await write(cells.first(), 'oops');
  await button(page, 'Run all').click();
  await expect(outputsOf(cells)).toHaveText([/ReferenceError/, /Not run.*2/, /Not run.*3/]);
  await write(cells.last(), '4');
  await button(page, 'Clear outputs').click();
  await page.reload();
  await expect(outputsOf(cells)).toHaveText(['', '', '']);
  await button(page, 'Undo').click();
  await expect(outputsOf(cells)).toHaveText([/ReferenceError/, '2', /code has changed.*3/]);

  await page.getByLabel('Title').fill('First');
  await button(page, 'New').click();
  await page.getByLabel('Title').fill('Second');
  for (const title of ['Second', 'First']) {
    await expect(page.getByLabel('Title')).toHaveValue(title);
    await button(page, 'Delete').click();
  }
  await page.getByRole('listitem').filter({ hasText: 'Second' }).getByRole('button').click();
  await expect(page.getByLabel('Title')).toHaveValue('Second');
  await button(page, 'Bring it back').click();
  await expectSources('oops', '2', '4');
});

test('a shared notebook that is opened again offers the copy that was changed', async ({ page }) => {
  await page.goto('/notebook/');
  await button(page, 'Share').click();
  const link = await page.locator('input[readonly]').inputValue();
  await page.goto(link);
  await page.getByLabel('Title').fill('My copy');
  await page.goto(link);
  await page.getByRole('link', { name: 'Open your copy' }).click();
  await expect(page.getByLabel('Title')).toHaveValue('My copy');
});

test('Undo takes back Start again', async ({ page }) => {
  const exercise = await openExercise(page, 'solveBoard');
  const [box, { answer }] = [exercise.locator('textarea'), (await problemShown(exercise)).solve()];
  await box.fill(answer);
  await button(exercise, 'Start again').click();
  await expect(box).toHaveValue('');
  await page.reload();
  await button(await ready(page, placeOf('solveBoard').id), 'Undo').click();
  await expect(box).toHaveValue(answer);
});

test('another instance has the exercise’s size, and is not called right', async ({ page }) => {
  await excerpt(page, '/queens/constructions/', 'place-twelve');
  await page.goto('/queens/constructions/');
  const exercise = await ready(page, 'place-twelve');
  const problem = await problemShown(exercise);
  await give(exercise, problem, problem.solve().answer);
  await button(exercise, 'Check').click();
  await expect(exercise.locator('.status-badge')).toHaveText('Right');
  await button(exercise, 'Another one').click();
  await expect.poll(() => keyShown(exercise)).toMatch(/^placeQueens\/2\/12\//);
  await expect(exercise.locator('.status-badge')).toHaveText('An earlier answer was right');
  await undo(page);
  await expect(verdictOf(exercise, 'right')).toBeVisible();
});

const homework = (kind, size) => {
  const questions = [{ kind, version: 1, size, seed: 1, points: 1 }];
  return `/teach/work/?s=${pack(assignmentFormat, { title: 'Week', allow: { check: true, hints: false, solution: false }, questions })}`;
};

async function startHomework(page, address) {
  await page.goto(address);
  await page.getByLabel('Your name or ID').fill('Ana');
  await page.keyboard.press('Enter');
  return page.getByRole('region', { name: 'Question 1' });
}

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test('a scroll that begins on a board scrolls, and slides nothing', async ({ page, context }) => {
    const question = await startHomework(page, homework('solveBoard', 3));
    const { x, y, width, height } = await question.getByRole('application').boundingBox();
    const touch = await context.newCDPSession(page);
    const at = (lift) => [{ x: x + width / 2, y: y + height / 2 - lift }];
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
    for (const lift of [10, 25, 60, 100])
      await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(lift) });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(30);
    await expect(question.locator('textarea')).toHaveValue('');
  });
});

test('a save that fails is told beside the answer and before leaving, and is made when there is room', async ({
  page,
}) => {
  const question = await startHomework(page, homework('findConstant', 3));
  await page.evaluate(() => {
    for (let [size, index] = [2 ** 20, 0]; size >= 1; index++) {
      try {
        localStorage.setItem(`x${index}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  const warns = () => page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  await question.locator('textarea').fill('42');
  await expect(question.locator('.widget-text').getByRole('alert')).toContainText('storage is full');
  expect(await warns()).toBe(true);
  await page.evaluate(() => localStorage.removeItem('x0'));
  await expect(question.getByRole('alert')).toHaveCount(0);
  expect(await warns()).toBe(false);
  await page.reload();
  await expect(question.locator('textarea')).toHaveValue('42');

  page.on('dialog', (dialog) => dialog.accept());
  await question.locator('textarea').fill('43');
  await button(page, 'Erase my work from this computer').click();
  await startHomework(page, page.url());
  await question.locator('textarea').focus();
  await undo(page);
  await question.locator('textarea').press('7');
  await expect(question.locator('textarea')).toHaveValue('7');
  await page.goto('/sources/');
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('\\"43\\"');
});

test('the teachers’ tools keep points, columns and removed questions, and give each student a leaf', async ({
  page,
}) => {
  await page.goto('/teach/');
  const [assign, print] = ['assign', 'give'].map((name) => stepOf(page, name));
  for (const _ of [1, 2, 3, 4, 5]) await addFromBook(page, 'magic/singly-even', 'buildSinglyEven');
  await assign.getByLabel('Points').first().selectText();
  await page.keyboard.type('150');
  await expect(assign.getByRole('alert')).toContainText('still worth 1');
  await expect(assign).toContainText('5 questions, 5 points');
  for (const _ of [1, 2]) await button(assign, 'Remove').last().click();
  for (const _ of [1, 2]) await undo(page);
  await expect(assign).toContainText('5 questions');

  await goToStep(page, 'give');
  const list = page.getByLabel('Class list', { exact: true });
  await list.fill('ID,Name\n1,Ana');
  await print.getByLabel('Students type').selectOption('Name');
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate(() => navigator.clipboard.writeText('\n2,Bo'));
  await list.press('ControlOrMeta+End');
  await list.press('ControlOrMeta+v');
  await expect(print).toContainText('2 students: “Ana” and “Bo”');
  await button(print, 'Clear').click();
  await button(print, 'Undo').click();
  await expect(print).toContainText('2 students: “Ana” and “Bo”');

  await button(page, 'Make worksheets').click();
  const pages = async (format) => (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length / 2;
  await expect(button(page, 'Print')).toBeEnabled();
  expect((await pages('A4')) % 2, 'on one side, each student has an odd number of pages').toBe(1);
  await page.getByLabel('On both sides').check();
  for (const format of ['A4', 'Letter']) expect((await pages(format)) % 2).toBe(0);
});
