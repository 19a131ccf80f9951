import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../kit/controls/Button.tsx';
import { isFlag } from '../../../kit/share/accept.ts';
import { Linked } from '../../../kit/share/Linked.tsx';

/** Whether a step is one slide or a whole macro move, and the buttons that choose. */
export function usePace(opening: boolean): [bySlide: boolean, buttons: JSX.Element] {
  const [bySlide, setBySlide] = useState(opening);
  const buttons = (
    <span class="buttons">
      <Linked name="by-slide" value={bySlide} accepts={isFlag} onRestore={setBySlide} />

      <Button pressed={!bySlide} onPress={() => setBySlide(false)}>
        By move
      </Button>
      <Button pressed={bySlide} onPress={() => setBySlide(true)}>
        By slide
      </Button>
    </span>
  );
  return [bySlide, buttons];
}
