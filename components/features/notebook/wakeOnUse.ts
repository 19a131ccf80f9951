import type { ClientDirective } from 'astro';
import { earlyKey, standIn } from './standIn.ts';

declare module 'astro' {
  interface AstroClientDirectives {
    /** The storage key of the reader's edit. Without one the island wakes at once. */
    'client:cell'?: string | true;
  }
}

const sleepers = new Set<() => Promise<unknown>>();
let waking: Promise<unknown> | undefined;

/** A cell may need those before it, so they all wake together. One that fails is tried again at the next touch. */
function wakeAll(): Promise<unknown> {
  const woken = [...sleepers].map((wake) => wake());
  sleepers.clear();
  waking = Promise.all([waking, ...woken]);
  return waking;
}

/** Storage may be blocked or full. */
function ifPossible<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

const failure =
  'This cell’s program could not be loaded. What you type here is kept. Check the connection, and try again or reload the page.';

/** `client:cell`: nothing loads until a cell is touched, or has an edit to show. What is typed or pressed meanwhile counts. */
const wakeOnUse: ClientDirective = (load, { value }, island) => {
  const asleep = new AbortController();
  const options = { signal: asleep.signal, capture: true };
  const early = earlyKey(island.closest('[id]')?.id ?? '');
  const warning = Object.assign(document.createElement('p'), { className: 'hint problem', textContent: failure });
  warning.setAttribute('role', 'alert');

  async function wake(): Promise<void> {
    try {
      await (await load())();
    } catch {
      // The same is said below, where Astro has caught the failure itself.
    }
    if (island.hasAttribute('ssr')) {
      sleepers.add(wake);
      island.after(warning);
    } else {
      warning.remove();
      asleep.abort();
    }
  }
  sleepers.add(wake);

  let held: (() => void) | undefined;
  function hold(event: Event, replay: () => void): void {
    event.preventDefault();
    event.stopPropagation();
    held = replay;
    void wakeAll().then(() => {
      if (asleep.signal.aborted) held?.();
      held = undefined;
    });
  }
  const onClick = (event: MouseEvent): void => {
    const button = (event.target as Element).closest('button');
    if (button) hold(event, () => button.click());
    else standIn(event);
  };
  const onKey = (event: KeyboardEvent): void => {
    const { target, key, shiftKey, ctrlKey, metaKey } = event;
    if (key !== 'Enter' || !(shiftKey || ctrlKey || metaKey)) return void standIn(event);
    hold(event, () => target?.dispatchEvent(new KeyboardEvent('keydown', { key, shiftKey, ctrlKey, metaKey })));
  };
  const onInput = ({ target }: Event): void => {
    if (!(target instanceof HTMLTextAreaElement)) return;
    const record = { format: 'permutarium/early-typing', version: 1, data: target.value };
    ifPossible(() => sessionStorage.setItem(early, JSON.stringify(record)));
  };

  island.addEventListener('input', onInput, options);
  island.addEventListener('click', onClick, options);
  island.addEventListener('keydown', onKey, options);
  for (const type of ['focusin', 'pointerdown']) island.addEventListener(type, wakeAll, options);
  if (typeof value !== 'string' || ifPossible(() => localStorage.getItem(value) ?? sessionStorage.getItem(early)))
    void wakeAll();
};

export default wakeOnUse;
