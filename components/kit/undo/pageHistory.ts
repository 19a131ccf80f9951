import { type Change, type Deed, History, historyFormat, type Target } from '../../../src/core/storage/History.ts';
import { tabShelf } from '../../../src/core/storage/Shelf.ts';

/** `place` is the id of the element to bring into view, if that is not the scope's name. */
export type PageTarget = Target & { place?: string };

type Way = 'undo' | 'redo';

/** Each page's history lasts as long as the tab, through a reload or a visit elsewhere. */
export const histories = tabShelf(historyFormat);

/** In characters, and in milliseconds. */
const [mostKept, longestWait] = [500_000, 10_000];

const targets = new Map<string, PageTarget>();
const listeners = new Set<() => void>();
let opened: History | undefined;
let queue = Promise.resolve();

function history(): History {
  opened ??= new History(histories.read(location.pathname).data);
  return opened;
}

function announce(): void {
  for (const listener of listeners) listener();
}

export function watchHistory(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function addTarget(scope: string, target: PageTarget): () => void {
  targets.set(scope, target);
  announce();
  return () => targets.get(scope) === target && targets.delete(scope);
}

export function record(scope: string, name: string, before: unknown, after: unknown, deed?: Deed): void {
  history().record({ scope, name, before, after, deed, at: Date.now() });
  announce();
}

export function forget(scope: string): void {
  history().forget(scope);
  keep();
  announce();
}

/** The change that Undo or Redo would act on: in one scope, or in any that is on the page, awake or not. */
export function nextChange(way: Way, scope?: string): Change | undefined {
  const isHere = (change: Change): unknown =>
    scope ? change.scope === scope : targets.has(change.scope) || document.getElementById(change.scope);
  return history()[way === 'undo' ? 'done' : 'undone'].findLast(isHere);
}

/** A figure wakes when it is seen, and a cell when it is touched. */
async function reach(scope: string): Promise<PageTarget | undefined> {
  const element = document.getElementById(targets.get(scope)?.place ?? scope);
  const { top = 0, bottom = 1 } = element?.getBoundingClientRect() ?? {};
  if (top > innerHeight || bottom <= 0) element?.scrollIntoView({ block: 'nearest' });
  if (!targets.has(scope)) element?.querySelector('astro-island')?.dispatchEvent(new Event('focusin'));
  for (const end = Date.now() + longestWait; !targets.has(scope) && Date.now() < end; ) {
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  return targets.get(scope);
}

export function travel(way: Way, scope?: string): void {
  queue = queue.then(async () => {
    const change = nextChange(way, scope);
    const target = change && (await reach(change.scope));
    if (change && target) await history()[way](change, target);
    announce();
  });
}

function keep(): void {
  if (opened) histories.update(location.pathname, () => opened?.latest(mostKept));
}

/** A text box that is no part of the reader's work, such as the search, keeps the browser's own Undo. */
function take(event: Event, way: Way): void {
  const target = event.target as Element;
  const isBox = target.matches?.('input:not([type=range], [type=checkbox], [type=radio], [type=file]), textarea');
  if (isBox && !target.closest('[data-figure], [data-exercise], [data-cell], [data-undoable]')) return;
  event.preventDefault();
  travel(way);
}

if (typeof document !== 'undefined') {
  addEventListener('keydown', (event) => {
    // On a keyboard without Latin letters, the shortcut goes by the key's place.
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : event.code?.slice(3).toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    if (letter === 'z') take(event, event.shiftKey ? 'redo' : 'undo');
    else if (letter === 'y' && event.ctrlKey) take(event, 'redo');
  });
  // From the browser's menu, or a phone's gesture.
  addEventListener('beforeinput', (event) => {
    if (event.inputType.startsWith('history')) take(event, event.inputType === 'historyUndo' ? 'undo' : 'redo');
  });
  addEventListener('pagehide', keep);
  document.addEventListener('visibilitychange', keep);
  // A page that Back revives may have been opened again meanwhile.
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted) opened = undefined;
  });
}
