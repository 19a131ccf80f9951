import { expect } from '@playwright/test';
import { squares } from '../../known/magic.ts';
import { button, openFigure, readBoard, test } from '../book.ts';

const openWalk = (page) => openFigure(page, '/magic/odd/', 'walk');
const numbersOn = async (figure) => (await readBoard(figure.getByRole('table'))).map((row) => row.map(Number));

test('a step has its sentence and lights its own line', async ({ page }) => {
  const figure = await openWalk(page);
  await expect(figure.locator('.sentence')).toHaveText('The cell up and right of 7 is taken, so 8 goes below 7.');
  await expect(figure.locator('.line[aria-current]')).toContainText("label: 'drop'");
  await button(figure, 'Step forward').click();
  await expect(figure.locator('.line[aria-current]')).toContainText("label: 'climb'");
  await button(figure, 'Last step').click();
  expect(await numbersOn(figure)).toEqual(squares[7]);
});

test('the keyboard steps, jumps and scrubs', async ({ page }) => {
  const figure = await openWalk(page);
  const scrubber = figure.getByRole('slider');
  await button(figure, 'Step forward').focus();
  for (const [key, position] of [
    ['Enter', 9],
    ['ArrowRight', 10],
    ['PageDown', 11],
    ['ArrowLeft', 10],
    ['End', 49],
    ['Home', 0],
  ]) {
    await page.keyboard.press(key);
    await expect(scrubber).toHaveValue(String(position));
  }
  await scrubber.fill('29');
  await expect(figure.locator('.sentence')).toContainText('29 goes below 28');
});

test('Play runs at the chosen speed, pauses, and stops at the end', async ({ page }) => {
  await page.clock.install();
  const figure = await openWalk(page);
  await button(figure, 'Play').click();
  await expect(figure.locator('.sentence')).toHaveAttribute('aria-live', 'off');
  await button(figure, 'Pause').click();
  await expect(figure.locator('.sentence')).toHaveAttribute('aria-live', 'polite');
  const paused = await figure.getByRole('slider').inputValue();
  await page.clock.runFor(5000);
  await expect(figure.getByRole('slider')).toHaveValue(paused);

  await figure.getByLabel('Speed').selectOption('64');
  await button(figure, 'Play').click();
  await expect(figure.getByRole('slider')).toHaveValue('49');
  await expect(button(figure, 'Play')).toBeVisible();
});

test('a figure takes the reader’s order, and explains one that it cannot take', async ({ page }) => {
  const figure = await openWalk(page);
  const order = figure.getByRole('textbox', { name: 'Order' });
  await order.fill('5');
  await button(figure, 'Last step').click();
  for (const [text, reason] of [
    ['2', 'no magic square of order 2'],
    ['0', 'at least one row'],
    ['−3', 'at least one row'],
    ['4.5', 'whole number'],
    ['8', 'doubly even'],
    ['17', '15'],
    ['<b>', 'This figure takes'],
  ]) {
    await order.fill(text);
    await expect(figure.getByRole('status')).toContainText(reason);
    await expect(order).toHaveValue(text);
  }
  expect(await numbersOn(figure)).toEqual(squares[5]);
});

test('a board is played by keyboard', async ({ page }) => {
  const figure = await openFigure(page, '/magic/odd/', 'guess');
  await figure.getByRole('gridcell').first().focus();
  await page.keyboard.press('Enter');
  await expect(figure.locator('.sentence')).toContainText('Not there');
  for (const key of ['End', 'ArrowLeft', 'Space']) await page.keyboard.press(key);
  await expect(figure.locator('.sentence')).toContainText('Where does 9 go?');
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });
  test('the buttons and the scrubber answer a tap', async ({ page }) => {
    const figure = await openWalk(page);
    await button(figure, 'Step back').tap();
    await expect(figure.getByRole('slider')).toHaveValue('7');
    await figure.getByRole('slider').tap();
    await expect(figure.getByRole('slider')).toHaveValue(/^2[45]$/);
  });
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });
  test('a chapter has its mathematics and its figures’ opening states', async ({ page }) => {
    await page.goto('/magic/odd/');
    await expect(page.locator('#walk .sentence')).toContainText('8 goes below 7');
    await expect(page.locator('#position math').first()).toBeAttached();
  });
});
