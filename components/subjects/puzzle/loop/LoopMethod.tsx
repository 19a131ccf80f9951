import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Grid } from '../../../../src/core/math/grid.ts';
import { whole } from '../../../../src/core/storage/schemas.ts';
import { numeral } from '../../../../src/core/words/phrases.ts';
import { chainOf } from '../../../../src/subjects/puzzle/math/loop/chain.ts';
import { type Frame, frames, withBlankHome } from '../../../../src/subjects/puzzle/math/loop/frames.ts';
import { type LoopStep, loopMethod } from '../../../../src/subjects/puzzle/math/loop/loopMethod.steps.ts';
import listing from '../../../../src/subjects/puzzle/math/loop/loopMethod.steps.ts?listing';
import { moveTable, type TableLine } from '../../../../src/subjects/puzzle/math/loop/moveTable.ts';
import { inLoopOrder } from '../../../../src/subjects/puzzle/math/loop/namedBoards.ts';
import { workedExample } from '../../../../src/subjects/puzzle/math/loop/workedExample.ts';
import { boardLine } from '../../../../src/subjects/puzzle/notation/boardLine.ts';
import { sayMethodStart, sayMethodStep } from '../../../../src/subjects/puzzle/words/loop/method.ts';
import { Readouts } from '../../../kit/board/Readouts.tsx';
import { type Animation, Player } from '../../../kit/player/Player.tsx';
import { useLinked } from '../../../kit/share/useLinked.ts';
import { BoardAndRing } from './BoardAndRing.tsx';
import { boardField } from './boardField.ts';
import { chainLook } from './chainLook.ts';
import { MoveTable } from './MoveTable.tsx';
import { PlaceMenu } from './PlaceMenu.tsx';
import { usePace } from './usePace.tsx';

const field = boardField({ Even: inLoopOrder, Odd: workedExample.start });

const isComplete = ({ done, slides }: Frame<LoopStep>): boolean => done === slides.length;

function animationOf(anchor: number, bySlide: boolean): Animation<Grid, Frame<LoopStep>, TableLine[]> {
  const joinsChain = (step: Frame<LoopStep>): boolean =>
    'tile' in step && isComplete(step) && chainOf(step.board, anchor).chain.includes(step.tile);
  return {
    field,
    run: (board) => frames(board, loopMethod(board, anchor), bySlide),
    listing,
    start: (board) => moveTable(board, anchor),
    apply: (lines) => lines,
    View({ input, state: lines, step }) {
      const settled = step?.settled ?? withBlankHome(input);
      const move = step && 'macro' in step ? step : undefined;
      return (
        <div class="method">
          <BoardAndRing
            board={step?.now ?? input}
            settled={settled}
            macro={move?.macro}
            look={chainLook(settled, anchor, move?.tile)}
          />
          <MoveTable lines={lines} moveCount={step?.moveCount ?? 0} />
          <Readouts
            of={[
              { name: 'Macro moves', value: step?.moveCount ?? 0 },
              { name: 'Slides', value: numeral(step?.slideCount ?? 0) },
            ]}
          />
        </div>
      );
    },
    say: ({ step }) => (step ? sayMethodStep(step, anchor) : sayMethodStart(anchor)),
    landmarks: [
      ...(bySlide ? [{ name: 'End of move', test: isComplete }] : []),
      { name: 'Next tile', test: joinsChain },
    ],
    stacked: true,
  };
}

/** The method on any 4×4 board, from any anchor. */
export function LoopMethod({ step }: { step: number }): JSX.Element {
  const [anchor, setAnchor] = useLinked('anchor', 1, whole(1, 15));
  const [bySlide, pace] = usePace(false);
  const animation = useMemo(() => animationOf(anchor, bySlide), [anchor, bySlide]);
  return (
    <Player animation={animation} input={boardLine(inLoopOrder)} step={step}>
      <PlaceMenu label="Anchor" value={anchor} onChange={setAnchor} />
      {pace}
    </Player>
  );
}
