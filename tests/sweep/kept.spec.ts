import { expect } from '@playwright/test';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { pack } from '../../src/core/storage/link.ts';
import { assignmentFormat } from '../../src/features/classroom/assignment.ts';
import { button, test } from '../browser/book.ts';
import { excerpt } from '../browser/excerpt.ts';
import { placeOf } from '../browser/exercises.ts';

const questions = [1, 2].map((seed) => ({ kind: 'findConstant', version: 1, size: 3, seed, points: 1 }));
const week = pack(assignmentFormat, {
  title: 'Week',
  allow: { check: false, hints: false, solution: false },
  questions,
});
const exercise = placeOf('findConstant');

const pressAny = (name) => async (page, pick) => {
  const all = await button(page, name).and(page.locator(':not([aria-disabled=true])')).all();
  await (all.length > 0 && pick(all).click());
};

/** Each tool's address, its text boxes, what says that it is awake, and what else a reader may do to their text. */
const tools = {
  'an exercise': {
    address: `${exercise.address}#${exercise.id}`,
    cut: [exercise.address, exercise.id],
    boxes: '[data-exercise] textarea',
    awake: '[data-exercise] [data-ready]',
    deeds: [pressAny('Another one')],
  },
  'the checker': {
    address: '/check/',
    boxes: '.desk:visible textarea',
    awake: '#checker [data-live]',
    deeds: [pressAny('Clear'), async (page, pick) => pick(await page.locator('.kinds a').all()).click()],
  },
  'a notebook': {
    address: '/notebook/',
    boxes: '.source-box [role=textbox], .notebook-title input',
    awake: '[data-live] .own-cells',
    deeds: ['Add code', 'Move up', 'Delete cell', 'New', 'Delete'].map(pressAny),
  },
  homework: {
    address: `/teach/work/?s=${week}`,
    boxes: '.set-question textarea',
    awake: '.set-question',
    signsIn: true,
    deeds: [],
  },
};

const runs = 3 * Number(process.env.FUZZ ?? 1);
const actsInRun = 16;

for (const [name, { address, cut, boxes, awake, signsIn, deeds }] of Object.entries(tools)) {
  for (let seed = 1; seed <= runs; seed++) {
    test(`${name} loses nothing in random run ${seed}`, async ({ page, context }) => {
      const generator = mersenne(seed);
      const pick = (items) => items[uniformInt(generator, 0, items.length - 1)];
      const tabs = [];
      const entered = [];

      /** Long enough for a drawing, and for a change to reach the other tab. */
      async function settle(tab) {
        await tab.locator(awake).first().waitFor();
        // The first notebook's code is plain HTML until it is touched, and any other only until its editor has come.
        await expect(tab.locator('[data-pending]:visible, .source-box > pre:not(:has([data-token]))')).toHaveCount(0);
        await tab.waitForTimeout(60);
      }

      async function open(tab) {
        if (cut) await excerpt(tab, ...cut);
        await tab.goto(address);
        if (signsIn) await tab.getByLabel('Your name or ID').fill('Ana');
        if (signsIn) await tab.keyboard.press('Enter');
        tabs.push(tab);
        await settle(tab);
      }

      const type = (key) => async (tab) => {
        const all = await tab.locator(boxes).all();
        entered.push(`w${entered.length}x`);
        await pick(all).focus();
        await expect(tab.locator('.source-box > pre:focus')).toHaveCount(0);
        await tab.keyboard.press(key);
        await tab.keyboard.insertText(` ${entered.at(-1)}`);
      };
      const [append, replace] = ['ControlOrMeta+End', 'ControlOrMeta+a'].map(type);
      const undo = (tab) => tab.keyboard.press('ControlOrMeta+z');
      const redo = (tab) => tab.keyboard.press('ControlOrMeta+Shift+z');
      const reload = (tab) => tab.reload();
      const back = (tab) => tab.goto('/licences.txt').then(() => tab.goBack());
      const secondTab = async () => tabs.length < 2 && open(await context.newPage());
      const deed = (tab) => deeds.length > 0 && pick(deeds)(tab, pick);

      await open(page);
      for (let count = 0; count < actsInRun; count++) {
        const [tab, act] = [
          pick(tabs),
          pick([append, replace, replace, replace, undo, undo, redo, reload, back, secondTab, deed, deed]),
        ];
        await tab.bringToFront();
        await test.step(`${act.name} in tab ${tabs.indexOf(tab)}`, async () => act(tab));
        await settle(tab);
      }

      let seen = '';
      const lost = () => entered.filter((word) => !seen.includes(word));
      const look = async (tab) => {
        await settle(tab);
        seen += await tab
          .locator(`${boxes.replace(':visible', '')}`)
          .evaluateAll((all) => all.map((box) => box.value ?? box.textContent).join());
      };
      for (const tab of tabs) {
        await tab.bringToFront();
        await look(tab);
        for (const [travel, most] of [
          [redo, 5],
          [undo, 4 * actsInRun],
        ]) {
          for (let count = 0; count < most && lost().length > 0; count++) await travel(tab).then(() => look(tab));
        }
      }
      expect(entered.length).toBeGreaterThan(1);
      expect(lost()).toEqual([]);
    });
  }
}
