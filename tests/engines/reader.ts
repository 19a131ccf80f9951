import { expect } from '@playwright/test';

export const keys = { enter: '\uE007', up: '\uE013', control: '\uE009' };

/** Runs in the page. Scrolls to the first shown element that matches and has this text, and gives it once it is live. */
function reach(selector, text) {
  const found = [...document.querySelectorAll(selector)].find(
    (element) =>
      element.getClientRects().length > 0 &&
      (!text || (element.getAttribute('aria-label') ?? element.textContent) === text),
  );
  found?.scrollIntoView({ block: 'center' });
  const isAsleep = found?.closest('astro-island:not([data-live], [data-cell] *)');
  return isAsleep ? null : found;
}

/** What a reader does, in a browser from `startBrowser`. Each action finds its element afresh, and is tried until it lands. */
export function readerOf({ send }, baseURL) {
  const evaluate = (script, ...args) => send('/execute/sync', { script: `return (${script})(...arguments)`, args });
  const eventually = (action) => expect(action).toPass({ timeout: 30_000, intervals: [100] });
  const act = (selector, text, command, body) =>
    eventually(async () => {
      const element = await evaluate(reach, selector, text);
      expect(element, `${selector} ${text}`).toBeTruthy();
      await send(`/element/${Object.values(element)[0]}/${command}`, body);
    });
  return {
    evaluate,
    open: (address) => send('/url', { url: baseURL + address }),
    resize: (width, height) => send('/window/rect', { width, height }),
    click: (selector, text = '') => act(selector, text, 'click', {}),
    type: (selector, text) => act(selector, '', 'value', { text }),
    async replace(selector, text) {
      await act(selector, '', 'value', { text: `${keys.control}a` });
      await act(selector, '', 'value', { text });
    },
    /** Waits until the shown elements that match hold this text between them. */
    sees: (selector, pattern) =>
      eventually(async () => {
        const textOf = (all) =>
          [...document.querySelectorAll(all)]
            .map((element) => (element.getClientRects().length > 0 ? element.textContent : ''))
            .join(' ');
        expect(await evaluate(textOf, selector)).toMatch(pattern);
      }),
    styleOf: (selector, property, part = '') =>
      evaluate(
        (one, name, pseudo) => getComputedStyle(document.querySelector(one), pseudo)[name],
        selector,
        property,
        part,
      ),
  };
}
