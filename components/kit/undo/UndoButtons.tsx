import type { JSX } from 'preact';
import { Button } from '../controls/Button.tsx';
import { useTravel } from './useUndoable.ts';

/** They take their places in the parent's row. */
export function UndoButtons({ scope }: { scope: string }): JSX.Element {
  const { undo, redo } = useTravel(scope);
  return (
    <span class="undo-buttons" data-history>
      <Button onPress={undo}>Undo</Button>
      <Button onPress={redo}>Redo</Button>
    </span>
  );
}
