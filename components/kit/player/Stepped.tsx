import type { ComponentChildren, JSX } from 'preact';
import type { Playback } from './usePlayback.ts';

/** The keys that step or play a trace, unless the focus is on something that uses them itself. */
function stepByKey<Step, State>(event: KeyboardEvent, playback: Playback<Step, State>): void {
  const {
    moment: { position },
    seek,
    toggle,
  } = playback;
  const target = event.target as Element;
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  if (target.matches('input:not([type=range]), textarea, select, pre')) return;
  const targets: Record<string, number | undefined> = {
    ArrowLeft: position - 1,
    PageUp: position - 1,
    ArrowRight: position + 1,
    PageDown: position + 1,
    Home: 0,
    End: Infinity,
  };
  const wanted = targets[event.key];
  if (wanted !== undefined) seek(wanted);
  else if (event.key === ' ' && !target.matches('button, summary')) toggle();
  else return;
  event.preventDefault();
}

type Props<Step, State> = { playback: Playback<Step, State>; class: string; children: ComponentChildren };

/** Goes round a picture and its controls, and takes their keys. */
export function Stepped<Step, State>({ playback, class: name, children }: Props<Step, State>): JSX.Element {
  // In a cell's output, which is live, a screen reader would otherwise read out every change to the picture.
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: shortcuts for the buttons inside
    <div class={name} aria-live="off" tabIndex={-1} onKeyDown={(event) => stepByKey(event, playback)}>
      {children}
    </div>
  );
}
