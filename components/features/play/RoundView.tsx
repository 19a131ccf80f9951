import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Delivery, Errand, Move } from '../../../src/core/game/game.ts';
import type { Deed } from '../../../src/core/storage/History.ts';
import { capitalised } from '../../../src/core/words/phrases.ts';
import { bests, noteWin } from '../../../src/features/play/bests.ts';
import {
  afterMove,
  afterTime,
  isSameBoard,
  type Round,
  rounds,
  secondsOf,
  standing,
} from '../../../src/features/play/round.ts';
import { sayBest, sayOrigin, sayReplaced, sayWin } from '../../../src/features/play/words.ts';
import { Readouts } from '../../kit/board/Readouts.tsx';
import { Button } from '../../kit/controls/Button.tsx';
import type { GameSetup } from '../../kit/game/setup.ts';
import { useJob } from '../../kit/jobs/useJob.ts';
import { useShelved } from '../../kit/storage/useShelved.ts';
import { Clock } from './Clock.tsx';
import { useClock } from './useClock.ts';

type Props = {
  setup: GameSetup;
  id: string;
  round: Round;
  keepsBest: boolean;
  undoably: (act: () => void, deed?: Deed) => void;
  /** Takes back Restart or a new deal, if that was the last thing done. */
  undoRestart: (() => void) | false;
  /** Whether that would bring back another board, which was half played. */
  hasReplaced: boolean;
  onNew: () => void;
};

/** A round's counters, board, buttons and sentence. They take their places in the parent's grid. */
export function RoundView(props: Props): JSX.Element {
  const { setup, id, round, keepsBest, undoably, undoRestart, hasReplaced, onNew } = props;
  const { game, View, unit } = setup;
  const { start, par, now } = round;
  const { board, count } = standing(game, round);
  const isWon = game.isWon(board);
  const best = useShelved(bests, id).data;
  const [remark, setRemark] = useState<string>();

  /** Another tab may have dealt a new board into this slot, and that one is left alone. */
  function update(change: (latest: Round) => Round): void {
    rounds.update(id, (latest) => (latest && isSameBoard(latest.start, start) ? change(latest) : latest));
  }
  const { lap, lapsed } = useClock((time) => update((latest) => afterTime(game, latest, time)));
  function act(change: (latest: Round) => Round, deed?: Deed): void {
    lap();
    undoably(() => update((latest) => ({ ...change(latest), at: Date.now() })), deed);
  }
  function move(made: Move): void {
    act((latest) => {
      const next = afterMove(game, latest, made);
      const after = standing(game, next);
      if (next === latest || !game.isWon(after.board)) return next;
      const score = { count: after.count, seconds: secondsOf(next), hints: next.hints };
      return { ...next, won: { ...score, isBest: keepsBest && noteWin(id, score, next.par) } };
    });
  }
  // A quick player can finish before the solver has.
  useEffect(() => {
    if (keepsBest && round.won && par !== undefined) noteWin(id, round.won, par);
  }, [par]);

  const helper = useJob<Errand, never, Delivery>(setup.spawn);
  const [position, asked] = [String(board.cells), useRef<string>()];
  const help = asked.current === position ? helper.state : undefined;
  const tip = help?.status === 'done' ? help.result.tip : undefined;
  function askOrTake(): void {
    if (tip) move(tip.move);
    else if (help?.status !== 'running') {
      asked.current = position;
      helper.start({ want: 'tip', start, board });
    }
  }
  useEffect(() => {
    if (!tip) return;
    lap();
    update((latest) => ({ ...latest, hints: latest.hints + 1 }));
  }, [tip]);
  if (asked.current !== position) asked.current = undefined;

  const goTo = (target: number, deed?: Deed) => (): void => act((latest) => ({ ...latest, now: target }), deed);
  const actions = {
    u: now > 0 ? goTo(now - 1) : undoRestart,
    r: now < round.moves.length && goTo(now + 1),
    h: !isWon && askOrTake,
    n: onNew,
  };
  // The letters work only while the focus is in the game, and not in its menu.
  const latestActions = useRef<Record<string, (() => void) | false | undefined>>(actions);
  latestActions.current = actions;
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const action = latestActions.current[event.key?.toLowerCase()];
      const isInGame = (event.target as Element).matches?.('.games :not(select, input)');
      if (action && isInGame && !(event.altKey || event.ctrlKey || event.metaKey)) action();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  function say(): ComponentChildren {
    if (isWon) return sayWin(round, unit);
    if (help?.status === 'failed') return `No hint could be found. ${help.message}`;
    // The friend's score is not to be crowded out.
    const opening = hasReplaced && !round.rival ? sayReplaced : sayOrigin(round, unit);
    const [byTouch, byKeys] = [true, false].map((isTouched) => `${opening} ${setup.sayAim(start, isTouched)}`.trim());
    // The built page cannot know how it will be played, so the stylesheet chooses.
    const either = (
      <>
        <span class="by-touch">{byTouch}</span>
        <span class="by-keys">{byKeys}</span>
      </>
    );
    return tip?.text ?? remark ?? (byTouch === byKeys ? byKeys : either);
  }

  return (
    <>
      <Readouts
        of={[
          { name: capitalised(`${unit}s`), value: count, tone: isWon ? 'holds' : undefined },
          { name: 'Par', value: par ?? '…' },
          { name: 'Time', value: <Clock read={() => secondsOf(afterTime(game, round, lapsed()))} /> },
          ...(best ? [{ name: 'Best', value: sayBest(best) }] : []),
        ]}
      />
      <View {...{ start, board, isWon, tip }} onMove={move} onRemark={setRemark} />
      <div class="buttons game-actions">
        <Button onPress={actions.u}>Undo</Button>
        <Button onPress={actions.r}>Redo</Button>
        <Button onPress={now > 0 && goTo(0, 'restart')}>Restart</Button>
        <Button primary={isWon || tip !== undefined} onPress={actions.h || onNew}>
          {isWon ? 'Another' : tip ? 'Do it' : 'Hint'}
        </Button>
      </div>
      <p class="game-sentence" aria-live="polite" data-tone={isWon ? 'holds' : undefined}>
        {say()}
      </p>
    </>
  );
}
