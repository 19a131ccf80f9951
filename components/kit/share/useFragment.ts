import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * Tells `follow` of the address's fragment, with its #: on arrival, and whenever a link, Back or the reader changes it.
 * A tool that keeps its tab or place there comes back to it after a reload.
 */
export function useFragment(follow: (fragment: string, isArrival: boolean) => unknown): void {
  const latest = useRef(follow);
  latest.current = follow;
  useLayoutEffect(() => {
    const onChange = (): unknown => latest.current(location.hash, false);
    latest.current(location.hash, true);
    addEventListener('hashchange', onChange);
    return () => removeEventListener('hashchange', onChange);
  }, []);
}

/** Names a place that is shown already: nothing scrolls, and no `follow` is told. `push` leaves the last for Back. */
export function setFragment(fragment: string, how: 'push' | 'replace' = 'replace'): void {
  try {
    history[`${how}State`](null, '', fragment.length > 1 ? fragment : location.pathname);
  } catch {
    // Safari allows only so many changes a minute, which a key that is held down can pass.
  }
}
