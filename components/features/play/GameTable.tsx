import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Delivery, Errand } from '../../../src/core/game/game.ts';
import { sayShelfProblem } from '../../../src/core/words/storage.ts';
import type { Challenge } from '../../../src/features/play/challenge.ts';
import {
  dayOf,
  isSameBoard,
  latestRound,
  newRound,
  type Round,
  returnedTo,
  rounds,
  seedOfDay,
} from '../../../src/features/play/round.ts';
import type { GameSubject } from '../../../src/features/subjects.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Menu } from '../../kit/controls/Choice.tsx';
import { randomBelow } from '../../kit/controls/random.ts';
import { Trouble } from '../../kit/controls/Trouble.tsx';
import { JobStatus } from '../../kit/jobs/JobStatus.tsx';
import { useJob } from '../../kit/jobs/useJob.ts';
import { useShelved } from '../../kit/storage/useShelved.ts';
import { useTravel, useUndoable } from '../../kit/undo/useUndoable.ts';
import { gameOf } from '../subjects/games.ts';
import { ChallengeButton } from './ChallengeButton.tsx';
import { RoundView } from './RoundView.tsx';

const specialSlots: Record<string, string | undefined> = { daily: 'Board of the day', challenge: 'Challenge' };

type Props = {
  subject: GameSubject;
  challenge?: Challenge;
  /** The first level's first round, which needs no worker. */
  opening?: Round;
};

/** One game: the choice of a level, the dealing of boards, and the round that is being played. */
export function GameTable({ subject, challenge, opening }: Props): JSX.Element {
  const setup = gameOf(subject);
  const { game } = setup;
  const levels = game.levels.map(({ id }) => id);
  const idOf = (name: string): string => `${subject}/${name}`;
  const roundIn = (name: string): Round | undefined => rounds.read(idOf(name)).data;
  const [slot, setSlot] = useState(() => {
    const last = challenge ? 'challenge' : latestRound(idOf(''))?.split('/')[1];
    return last && (specialSlots[last] || levels.includes(last)) ? last : levels[0];
  });
  const { data, loaded, problem } = useShelved(rounds, idOf(slot));
  const isFair = useMemo(() => data && game.isFair(data.start), [String(data?.start.cells)]);
  const unsaved = !data && slot === levels[0] && !roundIn(slot) ? opening : undefined;
  const round = isFair ? data : unsaved;

  function put(name: string, next: Round | undefined): void {
    rounds.update(idOf(name), () => next && { ...next, at: Date.now() });
    setSlot(name);
  }
  const undoably = useUndoable(subject, {
    get: roundIn,
    set: (name, value) => put(name, value ? returnedTo(value as Round, roundIn(name)) : undefined),
  });
  const { last, undo } = useTravel(subject);
  function replace(name: string, next: Round): void {
    if (roundIn(name)) undoably(name, () => put(name, next), 'restart');
    else put(name, next);
  }

  // The solver's worker is kept for the next board, with the tables that it has built.
  const dealer = useJob<Errand, never, Delivery>(setup.spawn);
  const solver = useJob<Errand, never, Delivery>(setup.spawn);
  const wanted = useRef<{ name: string; day?: string }>();
  function deal(name: string): void {
    const day = name === 'daily' ? dayOf(new Date()) : undefined;
    wanted.current = { name, day };
    dealer.start({ want: 'deal', level: day ? game.daily : name, seed: day ? seedOfDay(day) : randomBelow(2 ** 31) });
  }
  // A result is taken at once, before another press can change what is wanted.
  useLayoutEffect(() => {
    const [{ state }, asked] = [dealer, wanted.current];
    if (state.status !== 'done' || !state.result.start || !asked) return;
    wanted.current = undefined;
    replace(asked.name, newRound(state.result.start, { day: asked.day }));
  }, [dealer.state]);

  function choose(name: string): void {
    dealer.reset();
    wanted.current = undefined;
    const kept = roundIn(name);
    if (kept && (name !== 'daily' || kept.day === dayOf(new Date()))) put(name, kept);
    else deal(name);
  }
  useEffect(() => {
    const kept = roundIn(slot);
    if (!challenge) {
      // An earlier day's board stays only while it is half played.
      if (slot === 'daily' && (kept?.won || kept?.moves.length === 0)) choose(slot);
    } else if (kept && isSameBoard(kept.start, challenge.start)) {
      put(slot, { ...kept, rival: challenge.score ?? kept.rival });
    } else replace(slot, newRound(challenge.start, { rival: challenge.score }));
  }, []);
  useEffect(() => {
    if (loaded && !round && !wanted.current) deal(slot === 'challenge' ? levels[0] : slot);
  }, [loaded, slot, !round]);
  useLayoutEffect(() => {
    if (loaded && unsaved) put(slot, unsaved);
  }, [loaded, unsaved]);

  const solving = useRef<{ id: string; round: Round }>();
  const key = round && `${slot} ${round.start.cells}`;
  useEffect(() => {
    solving.current = round && round.par === undefined ? { id: idOf(slot), round } : undefined;
    if (solving.current) solver.start({ want: 'par', start: solving.current.round.start });
    else solver.reset();
  }, [key, round?.par]);
  useLayoutEffect(() => {
    const [{ state }, asked] = [solver, solving.current];
    if (state.status !== 'done' || !asked) return;
    const { par } = state.result;
    rounds.update(asked.id, (now) => (now && isSameBoard(now.start, asked.round.start) ? { ...now, par } : now));
  }, [solver.state]);

  const slots = [...levels, ...Object.keys(specialSlots).filter((name) => name === slot || roundIn(name))];
  const restart = last?.deed === 'restart' && last.name === slot ? last : undefined;
  const replaced = restart?.before as Round | undefined;
  const dealNew = (): void => deal(levels.includes(slot) ? slot : game.daily);
  return (
    <div class="play-table">
      <div class="buttons game-choices">
        <Menu
          name="Level"
          among={slots}
          chosen={slot}
          onChoose={choose}
          nameOf={(name) => specialSlots[name] ?? game.levels[levels.indexOf(name)].name}
        />
        <Button onPress={dealNew}>New</Button>
        <Button pressed={slot === 'daily' && round?.day === dayOf(new Date())} onPress={() => choose('daily')}>
          Today’s
        </Button>
      </div>
      {round && (
        <RoundView
          key={key}
          setup={setup}
          id={idOf(slot)}
          round={round}
          keepsBest={slot !== 'challenge'}
          undoably={(act, deed) => undoably(slot, act, deed)}
          undoRestart={restart !== undefined && undo}
          hasReplaced={!!replaced && replaced.now > 0 && !replaced.won && !isSameBoard(replaced.start, round.start)}
          onNew={dealNew}
        />
      )}
      {/* Made afresh under the first board, and not pushed down by it. */}
      <div class="game-more" key={String(!round)}>
        <Trouble>{problem && sayShelfProblem(problem)}</Trouble>
        <JobStatus job={dealer} describe={() => ({ text: 'Dealing.' })} again="Deal again" />
        <JobStatus job={solver} describe={() => ({ text: 'Working out par. You can begin.' })} again="Work out par" />
        {round && <ChallengeButton key={key} subject={subject} round={round} />}
        <a href={`${import.meta.env.BASE_URL}${setup.chapter.id}/`}>{setup.chapter.question}</a>
      </div>
    </div>
  );
}
