/** In milliseconds. Nothing tells a page that there is room again. */
const retryPause = 2000;

/** For each record that storage has refused, the way to try again. */
const retries = new Map<string, () => void>();
let timer: ReturnType<typeof setInterval> | undefined;
let hasAsked = false;

export function retryUnsaved(): void {
  for (const retry of [...retries.values()]) retry();
}

function warn(event: BeforeUnloadEvent): void {
  event.preventDefault();
  // Chrome before 119 asks only for this.
  event.returnValue = true;
}

/**
 * Notes how a save went. Work that is only in memory is tried again until it fits, and the reader is warned before
 * leaving it. The first work that is saved asks the browser not to erase it, as Safari does after seven days.
 */
export function noteSave(key: string, retry?: () => void): void {
  if (retry) retries.set(key, retry);
  else retries.delete(key);
  // A frame on another site must not hold up its host, nor ask for anything.
  if (typeof window === 'undefined' || window !== window.top) return;
  if (retries.size > 0) {
    timer ??= setInterval(retryUnsaved, retryPause);
    addEventListener('beforeunload', warn);
    return;
  }
  clearInterval(timer);
  timer = undefined;
  removeEventListener('beforeunload', warn);
  if (!hasAsked) navigator.storage?.persist?.().catch(() => undefined);
  hasAsked = true;
}
