import { expect } from '@playwright/test';
import { loadProblem } from '../../src/features/exercises/pose.ts';
import { expectAccessible, expectNothingClipped, layOutWhole } from '../browser/accessible.ts';
import { addresses, button, test, unfoldAll, wake } from '../browser/book.ts';
import { give, placed, verdictOf } from '../browser/exercises.ts';
import { wrongAnswer } from '../unit/features/exercises/spoil.ts';

/** Longer runs are walked for this many steps. */
const longestWalk = 400;

/** Presses a button until it is spent, and says of each press whether the page then overflowed, moved or lit no line. */
function walk(player, name) {
  return player.evaluate(
    async (element, [name, limit]) => {
      const control = element.querySelector(`button[aria-label="${name}"]`);
      const seen = [];
      while (seen.length < limit && control.getAttribute('aria-disabled') !== 'true') {
        control.click();
        await new Promise((resolve) => queueMicrotask(resolve));
        seen.push({
          unlit: !element.querySelector('.line[aria-current]'),
          overflow: document.documentElement.scrollWidth > window.innerWidth,
          moving: element.getAnimations({ subtree: true }).some((motion) => motion.effect.getTiming().duration > 0),
        });
      }
      return seen;
    },
    [name, longestWalk],
  );
}

/** What needs a layout. The sentences, the lines and the way back are in tests/unit/kit/players.test.ts. */
async function stepThrough(player) {
  await button(player, 'First step').dispatchEvent('click');
  await expect(button(player, 'Step back')).toBeDisabled();
  const forward = await walk(player, 'Step forward');
  expect(forward.length).toBeGreaterThan(0);
  expect(forward.filter(({ unlit, overflow, moving }) => unlit || overflow || moving)).toEqual([]);
  await button(player, 'Last step').dispatchEvent('click');
  await expect(button(player, 'Step forward')).toBeDisabled();
  // The checks that follow see it in mid-run.
  await player.getByRole('slider', { name: 'Step', exact: true }).fill(String(Math.ceil(forward.length / 2)));
}

/** From the top of the picture to the foot of the lit line. A picture that only stands by for comparison is left out. */
const heightInUse = (player) =>
  player.evaluate((element) => {
    const top = (
      element.querySelector('.stage .panels.compared > :last-child') ?? element.querySelector('.stage')
    ).getBoundingClientRect().top;
    return element.querySelector('.line[aria-current]').getBoundingClientRect().bottom - top;
  });

async function expectSoundLinks(page, request, baseURL) {
  const ids = await page.locator('[id]').evaluateAll((elements) => elements.map(({ id }) => id));
  expect(ids.filter((id, index) => ids.indexOf(id) < index)).toEqual([]);

  const links = await page.locator('a[href]').evaluateAll((anchors) => anchors.map(({ href }) => href));
  const inside = [...new Set(links)].filter((link) => link.startsWith(baseURL)).map((link) => new URL(link));
  for (const [path, targets] of Map.groupBy(inside, ({ pathname }) => pathname)) {
    if (!path.endsWith('.txt')) expect(addresses).toContain(path);
    const response = await request.get(path);
    await expect(response).toBeOK();
    const html = await response.text();
    // A hash with "=" is a page's input, not an anchor.
    const anchored = targets.filter(({ hash }) => hash && !hash.includes('='));
    const lost = anchored.filter(({ hash }) => !html.includes(`id="${decodeURIComponent(hash.slice(1))}"`));
    expect(lost.map(String)).toEqual([]);
  }
}

async function expectTypeset(page) {
  const prose = await page.locator('main').evaluate((main) => {
    const copy = main.cloneNode(true);
    for (const code of copy.querySelectorAll('.katex, pre, code, textarea, script, style')) code.remove();
    return copy.textContent;
  });
  expect(
    prose.match(/.{0,30}(\$[^\d]|\\[a-z]{2}|undefined|NaN|\[object|\{[a-z]\w+\().{0,30}/g),
    'untypeset TeX',
  ).toBeNull();
  await expect(page.locator('.katex-error')).toHaveCount(0);
  await expect(page.locator('.katex:not(:has(math)), .katex-html:not([aria-hidden])'), 'no MathML').toHaveCount(0);
}

/** A page's first exercise shows a slip with a hint, and each of the others a right answer with the worked solution. */
async function showFeedback(page, address) {
  for (const [index, { id, spec }] of placed.filter((place) => place.address === address).entries()) {
    const exercise = page.locator(`[data-exercise="${id}"]`);
    await wake(exercise);
    const problem = await loadProblem(spec);
    await give(exercise, problem, index === 0 ? wrongAnswer(problem) : problem.solve().answer);
    const [verdict, help, part] = index === 0 ? ['wrong', 'Hint', '.hinted'] : ['right', 'Solution', '.worked'];
    await exercise.locator('.actions > :first-child').dispatchEvent('click');
    await verdictOf(exercise, verdict).waitFor({ timeout: 15_000 });
    await exercise.locator('.actions > *', { hasText: help }).dispatchEvent('click');
    await exercise.locator(part).waitFor({ timeout: 15_000 });
  }
}

/** Every board has a name, and one that can be played is one stop for Tab, in a figure that announces what happens. */
async function expectBoardsLabelled(page) {
  const faults = await page.locator('main').evaluate((main) => {
    const all = (selector, isFaulty) =>
      [...main.querySelectorAll(selector)].filter(isFaulty).map((part) => part.closest('[id]').id);
    return {
      unnamed: all(
        '.board, .box-grid',
        (board) => !board.ariaLabel || !(board.role === 'img' || board.querySelector('[role=row] > [role$=cell]')),
      ),
      manyStops: all('[role=grid]', (grid) => grid.querySelectorAll('[tabindex="0"]').length !== 1),
      silent: all(
        '[data-figure] > .picture:has(button, [role=grid], [role=application])',
        (picture) => !picture.querySelector('[aria-live], [role=status]:not(.hint)'),
      ),
    };
  });
  expect.soft(faults).toEqual({ unnamed: [], manyStops: [], silent: [] });
}

// Loading a chapter is slow, so one visit serves all these checks.
for (const address of addresses) {
  test(`${address} is whole and accessible on a phone, and with text twice the size`, async ({
    page,
    request,
    baseURL,
  }) => {
    await page.setViewportSize({ width: 360, height: 720 });
    await page.goto(address);
    await layOutWhole(page);
    await expectSoundLinks(page, request, baseURL);
    await unfoldAll(page);
    for (const figure of await page.locator('[data-figure]:not(.slide[hidden] *)').all()) {
      await wake(figure);
      for (const player of await figure.locator('.player').all()) {
        await stepThrough(player);
        const room = 720 - (await page.locator('header.header').boundingBox()).height;
        await expect
          .configure({ soft: true, timeout: 3000 })
          .poll(() => heightInUse(player), await figure.getAttribute('id'))
          .toBeLessThanOrEqual(room);
      }
    }
    await showFeedback(page, address);
    await expectTypeset(page);
    await expectBoardsLabelled(page);
    await expectNothingClipped(page);
    await expectAccessible(page);

    // As narrow for its text as a 1280 px window at 400% zoom.
    await page.setViewportSize({ width: 640, height: 740 });
    await page.addStyleTag({ content: 'html { font-size: 200% }' });
    await expectNothingClipped(page);
  });
}

test('without JavaScript every chapter reads whole, and offers no dead control', async ({ browser, baseURL }) => {
  const page = await browser.newPage({ baseURL, javaScriptEnabled: false });
  for (const address of addresses.filter((each) => /^\/(?!teach)[^/]+\/.+/.test(each))) {
    await page.goto(address);
    await unfoldAll(page);
    const faults = await page.evaluate(() => {
      const isShown = (part) => part.checkVisibility();
      const all = (selector, isFaulty) =>
        [...document.querySelectorAll(selector)]
          .filter(isFaulty)
          .map((part) => part.closest('[id]')?.id ?? part.outerHTML);
      const lacks = (selector) => (whole) => ![...whole.querySelectorAll(selector)].some(isShown);
      return {
        dead: all('button:not(.gallery *, [popovertarget]), select, textarea, input:not(.box-grid *)', isShown),
        emptyFigures: all('[data-figure]', lacks('.picture :is(svg:not(.button *), [role=img], table, dl, ul)')),
        emptyCells: all('[data-cell]', lacks('.outputs > *')),
        unsolved: all(
          '[data-exercise]',
          (exercise) => !(exercise.querySelector('.scriptless-solution')?.textContent.length > 40),
        ),
        unasked: all('[data-exercise]:not([data-programming])', lacks('.asked')),
        lost: all('body', lacks('.contents-pane a')),
      };
    });
    expect
      .soft(
        Object.entries(faults).filter(([, places]) => places.length > 0),
        address,
      )
      .toEqual([]);
  }
  await page.close();
});
