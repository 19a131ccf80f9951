import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Grid } from '../../../../src/core/math/grid.ts';
import { type Frame, frames } from '../../../../src/subjects/puzzle/math/loop/frames.ts';
import { type MacroStep, macroMoves } from '../../../../src/subjects/puzzle/math/loop/macroMoves.steps.ts';
import listing from '../../../../src/subjects/puzzle/math/loop/macroMoves.steps.ts?listing';
import { type Macro, slidesOf } from '../../../../src/subjects/puzzle/math/loop/macros.ts';
import { writeMacro } from '../../../../src/subjects/puzzle/notation/writeMacros.ts';
import { sayProgress } from '../../../../src/subjects/puzzle/words/loop/method.ts';
import { sayMacro, sayReplayStart, saySlide } from '../../../../src/subjects/puzzle/words/loop/moves.ts';
import { type Animation, type Opening, Player } from '../../../kit/player/Player.tsx';
import { BoardAndRing, type Look } from './BoardAndRing.tsx';
import { chainLook } from './chainLook.ts';
import { Marks } from './Marks.tsx';
import { macrosField } from './macrosField.ts';
import { usePace } from './usePace.tsx';

/** The tile that has just slid, and all those that the move has displaced so far. */
function movedLook(step?: Frame<MacroStep>): Look {
  return (tile) => {
    if (!step) return undefined;
    if (tile === step.slid) return { tone: 'current', strong: true };
    const [from, to] = [step.before, step.now].map(({ cells }) => Array.from(cells).indexOf(tile));
    return from === to ? undefined : { tone: 'current' };
  };
}

/** The letters of the circuit that the blank is now making. */
function Circuit({ step }: { step?: Frame<MacroStep> }): JSX.Element {
  const path = step ? slidesOf({ name: step.macro.name, turns: Math.sign(step.macro.turns) }) : '';
  return (
    <p class="move-list letters">
      <Marks of={[...path]} current={step ? (step.done - 1) % path.length : -1} />
    </p>
  );
}

function animationOf(start: Grid, bySlide: boolean, anchor?: number): Animation<Macro[], Frame<MacroStep>, null> {
  return {
    field: macrosField,
    run: (macros) => frames(start, macroMoves(start, macros), bySlide),
    listing,
    start: () => null,
    apply: () => null,
    View: ({ input, step }) => (
      <div class="stack">
        <BoardAndRing
          board={step?.now ?? start}
          settled={step?.settled}
          macro={step?.macro}
          look={anchor ? chainLook(step?.settled ?? start, anchor) : movedLook(step)}
        />
        <p class="move-list">
          <Marks of={input.map(writeMacro)} current={(step?.moveCount ?? 0) - 1} />
        </p>
        {bySlide && <Circuit step={step} />}
      </div>
    ),
    say({ input, step }) {
      const state = anchor ? sayProgress(step?.settled ?? start, anchor) : '';
      if (!step) return `${sayReplayStart(input)} ${state}`;
      return saySlide(step) ?? `${sayMacro(step.macro, step.before, step.board)} ${state}`;
    },
    landmarks: bySlide ? [{ name: 'End of move', test: ({ done, slides }) => done === slides.length }] : [],
    stacked: true,
  };
}

/** With an `anchor`, the tiles are coloured by how far the method has got. */
type Props = Opening & { start: Grid; bySlide?: boolean; anchor?: number };

/** Any macro moves, played on a board whose blank is home. */
export function MacroReplay({ start, bySlide: opensBySlide = false, anchor, ...opening }: Props): JSX.Element {
  const [bySlide, pace] = usePace(opensBySlide);
  const animation = useMemo(() => animationOf(start, bySlide, anchor), [bySlide]);
  return (
    <Player animation={animation} {...opening}>
      {pace}
    </Player>
  );
}
