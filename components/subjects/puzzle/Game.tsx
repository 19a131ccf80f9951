import type { ComponentChildren, JSX } from 'preact';
import { sayDone, sayHowToPlay } from '../../../src/subjects/puzzle/words/play.ts';
import { type Readout, Readouts } from '../../kit/board/Readouts.tsx';
import { Button } from '../../kit/controls/Button.tsx';
import type { Play } from './usePlay.ts';

type Props = {
  play: Play;
  /** Whether the board has reached its goal. */
  done?: boolean;
  sentence?: string | false;
  /** Counters to set beside the move count. */
  readouts?: Readout[];
  /** Buttons to set after Undo, Redo and Restart. */
  buttons?: ComponentChildren;
  /** The board, and any other pictures. */
  children: ComponentChildren;
};

/** What surrounds every playable board: its move count, a sentence, and the buttons of its history. */
export function Game({ play, done, sentence, readouts = [], buttons, children }: Props): JSX.Element {
  const { moves, undo, redo, restart } = play;

  return (
    <div class="stack game">
      {children}

      <Readouts of={[{ name: 'Slides', value: moves.length, tone: done ? 'holds' : undefined }, ...readouts]} />
      <p class="sentence" aria-live="polite">
        {sentence || (done ? sayDone(moves.length) : sayHowToPlay)}
      </p>
      <div class="buttons">
        <Button onPress={undo}>Undo</Button>
        <Button onPress={redo}>Redo</Button>
        <Button onPress={restart}>Restart</Button>
        {buttons}
      </div>
    </div>
  );
}
