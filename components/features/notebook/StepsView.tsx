import type { ComponentType, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Picture, PictureOf } from '../../../src/core/picture/picture.ts';
import { stepsCut } from '../../../src/features/notebook/words/pictures.ts';
import { Controls } from '../../kit/player/Controls.tsx';
import { Narration } from '../../kit/player/Narration.tsx';
import { Stepped } from '../../kit/player/Stepped.tsx';
import { Trace } from '../../kit/player/Trace.ts';
import { usePlayback } from '../../kit/player/usePlayback.ts';

type Frame = PictureOf<'steps'>['frames'][number];
type Props = PictureOf<'steps'> & { View: ComponentType<{ picture: Picture }> };

/** A reader's own algorithm in the player. A step without a picture leaves the last one in view. */
export function StepsView({ frames, cut, View }: Props): JSX.Element {
  const trace = useMemo(() => {
    const [first, ...rest] = frames;
    const fresh = new Trace<Frame, Frame>(rest.values(), first, (old, { show = old.show, say }) => ({ show, say }));
    fresh.reach(Infinity);
    return fresh;
  }, [frames]);
  const playback = usePlayback(trace, 0);
  const { show, say } = playback.moment.state;
  return (
    <Stepped class="stack" playback={playback}>
      {show && <View picture={show} />}
      {frames.some((frame) => frame.say) && (
        <Narration class="sentence short" playing={playback.playing}>
          {say}
        </Narration>
      )}
      <Controls trace={trace} playback={playback} />
      {cut && <p class="notice">{stepsCut(frames.length)}</p>}
    </Stepped>
  );
}
