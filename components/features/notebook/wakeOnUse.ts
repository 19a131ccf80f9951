import type { ClientDirective } from 'astro';

declare module 'astro' {
  interface AstroClientDirectives {
    /** The storage key of the reader's edit. */
    'client:cell'?: string;
  }
}

const sleepers: (() => Promise<unknown>)[] = [];
let waking: Promise<unknown> | undefined;

/** A cell may need those before it, so they all wake together. */
function wakeAll(): Promise<unknown> {
  waking = Promise.all([waking, ...sleepers.splice(0).map((wake) => wake())]);
  return waking;
}

function isEdited(key: string): boolean {
  try {
    return localStorage.getItem(key) !== null;
  } catch {
    return false;
  }
}

/** `client:cell`: nothing loads until a cell is touched, or has an edit to show. A button pressed meanwhile still acts. */
const wakeOnUse: ClientDirective = (load, { value }, island) => {
  const asleep = new AbortController();
  const options = { signal: asleep.signal, capture: true };
  sleepers.push(async () => {
    await (await load())();
    asleep.abort();
  });
  let held: (() => void) | undefined;
  function hold(event: Event, replay: () => void): void {
    event.preventDefault();
    event.stopPropagation();
    held = replay;
    void wakeAll().then(() => {
      held?.();
      held = undefined;
    });
  }
  const onClick = (event: MouseEvent): void => {
    const button = (event.target as Element).closest('button');
    if (button) hold(event, () => button.click());
  };
  const onKey = (event: KeyboardEvent): void => {
    const { target, key, shiftKey, ctrlKey, metaKey } = event;
    if (key !== 'Enter' || !(shiftKey || ctrlKey || metaKey)) return;
    hold(event, () => target?.dispatchEvent(new KeyboardEvent('keydown', { key, shiftKey, ctrlKey, metaKey })));
  };
  island.addEventListener('click', onClick, options);
  island.addEventListener('keydown', onKey, options);
  for (const type of ['focusin', 'pointerdown']) island.addEventListener(type, wakeAll, options);
  if (isEdited(value)) void wakeAll();
};

export default wakeOnUse;
