import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Change, Deed } from '../../../src/core/storage/History.ts';
import { addTarget, nextChange, type PageTarget, record, travel, watchHistory } from './pageHistory.ts';

/** Does something, and notes what it did to the value of that name. */
export type Undoably = (name: string, act: () => unknown, deed?: Deed) => void;

/** Puts a tool's values in the page's history. `get` must see a change at once, and not only after the next drawing. */
export function useUndoable(scope: string, target: PageTarget): Undoably {
  const latest = useRef(target);
  latest.current = target;
  useLayoutEffect(
    () =>
      addTarget(scope, {
        place: target.place,
        get: (name) => latest.current.get(name),
        set: (name, value) => latest.current.set(name, value),
      }),
    [scope],
  );
  return (name, act, deed) => {
    const before = latest.current.get(name);
    act();
    record(scope, name, before, latest.current.get(name), deed);
  };
}

/** `undo` and `redo` are false when there is nothing to do, as a Button's `onPress` expects. */
export type Travel = { last?: Change; undo: (() => void) | false; redo: (() => void) | false };

/** For the buttons that do in one scope what Ctrl+Z does on the page. */
export function useTravel(scope: string): Travel {
  const [last, setLast] = useState<Change>();
  const [canRedo, setCanRedo] = useState(false);
  useEffect(() => {
    function refresh(): void {
      setLast(nextChange('undo', scope));
      setCanRedo(nextChange('redo', scope) !== undefined);
    }
    refresh();
    return watchHistory(refresh);
  }, [scope]);
  return {
    last,
    undo: last !== undefined && (() => travel('undo', scope)),
    redo: canRedo && (() => travel('redo', scope)),
  };
}
