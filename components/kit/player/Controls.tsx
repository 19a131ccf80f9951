import type { ComponentChildren, JSX } from 'preact';
import * as v from 'valibot';
import { whole } from '../../../src/core/storage/schemas.ts';
import { numeral } from '../../../src/core/words/phrases.ts';
import { Button } from '../controls/Button.tsx';
import { Menu } from '../controls/Choice.tsx';
import { Scrubber } from '../controls/Scrubber.tsx';
import { useLink } from '../share/useLinked.ts';
import type { Trace } from './Trace.ts';
import type { Playback } from './usePlayback.ts';

const speeds = [0.5, 1, 2, 4, 16, 64, 512];

const icons = {
  first: 'M3 3h2v10H3zM13 3v10L5.5 8z',
  back: 'M10.6 2.6 12 4 8 8l4 4-1.4 1.4L5.2 8z',
  play: 'M4.5 2.5v11L13.5 8z',
  pause: 'M4 3h3v10H4zM9 3h3v10H9z',
  forward: 'M5.4 2.6 4 4l4 4-4 4 1.4 1.4L10.8 8z',
  last: 'M11 3h2v10h-2zM3 3v10l7.5-5z',
};

function Icon({ name }: { name: keyof typeof icons }): JSX.Element {
  return (
    <svg viewBox="0 0 16 16" aria-hidden="true">
      <path d={icons[name]} />
    </svg>
  );
}

type Props<Step, State> = { trace: Trace<Step, State>; playback: Playback<Step, State>; children?: ComponentChildren };

export function Controls<Step, State>({ trace, playback, children }: Props<Step, State>): JSX.Element {
  const { moment, atEnd, playing, speed, setSpeed, seek, toggle } = playback;
  const { position } = moment;
  // The scrubber's end is only as far as the trace has been drawn.
  const isDrawn = (step: number): boolean => trace.at(step).position === step;
  useLink('step', position, v.pipe(whole(0), v.check(isDrawn)), seek);
  const count = `${numeral(position)} of ${numeral(trace.length)}${trace.complete ? '' : '+'}`;
  return (
    <div class="controls">
      <div class="transport">
        <Button name="First step" onPress={position > 0 && (() => seek(0))}>
          <Icon name="first" />
        </Button>
        <Button name="Step back" onPress={position > 0 && (() => seek(position - 1))}>
          <Icon name="back" />
        </Button>
        <Button name={playing ? 'Pause' : 'Play'} primary onPress={toggle}>
          <Icon name={playing ? 'pause' : 'play'} />
        </Button>
        <Button name="Step forward" onPress={!atEnd && (() => seek(position + 1))}>
          <Icon name="forward" />
        </Button>
        <Button name="Last step" onPress={!atEnd && (() => seek(Infinity))}>
          <Icon name="last" />
        </Button>
      </div>
      <Menu
        name="Speed"
        among={speeds}
        chosen={speed}
        onChoose={setSpeed}
        nameOf={(choice) => `${choice === 0.5 ? '½' : choice}×`}
      />
      <Scrubber name="Step" least={0} most={trace.length} value={position} onChange={seek} count={count} />
      {children}
    </div>
  );
}
