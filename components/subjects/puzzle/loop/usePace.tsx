import type { JSX } from 'preact';
import * as v from 'valibot';
import { Choice } from '../../../kit/controls/Choice.tsx';
import { useLinked } from '../../../kit/share/useLinked.ts';

/** Whether a step is one slide or a whole macro move, and the buttons that choose. */
export function usePace(opening: boolean): [bySlide: boolean, buttons: JSX.Element] {
  const [bySlide, setBySlide] = useLinked('by-slide', opening, v.boolean());
  const buttons = (
    <span class="buttons">
      <Choice
        among={[false, true]}
        chosen={bySlide}
        onChoose={setBySlide}
        nameOf={(is) => (is ? 'By slide' : 'By move')}
      />
    </span>
  );
  return [bySlide, buttons];
}
