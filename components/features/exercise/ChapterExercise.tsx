import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Kind } from '../../../src/core/exercise/kind.ts';
import type { Question } from '../../../src/core/exercise/question.ts';
import { sayNotLoaded, statusNames } from '../../../src/core/exercise/words.ts';
import { sayWhen } from '../../../src/core/words/phrases.ts';
import { sayFormatProblem } from '../../../src/core/words/storage.ts';
import { type Attempt, progress } from '../../../src/features/exercises/progress.ts';
import { isBegun, statusNow, withLatest, withWork, workOn } from '../../../src/features/exercises/progressRecord.ts';
import { keyOf, type Spec, seedBound, specObstacle } from '../../../src/features/exercises/spec.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { GivenLink } from '../../kit/controls/GivenLink.tsx';
import { randomBelow } from '../../kit/controls/random.ts';
import { Trouble } from '../../kit/controls/Trouble.tsx';
import { addressed, dropState } from '../../kit/share/address.ts';
import { useUndoable } from '../../kit/undo/useUndoable.ts';
import { ExerciseView } from './ExerciseView.tsx';
import { StatusBadge } from './StatusBadge.tsx';
import { useProgress } from './useProgress.ts';

type Props = {
  id: string;
  page: string;
  kind: Pick<Kind<unknown>, 'name' | 'version' | 'sizes' | 'sizeName' | 'fixedInChapters'>;
  spec: Spec;
  question: Question;
};

/** A kind with few instances may repeat itself, so "Another one" draws up to this many times. */
const draws = 20;

/** An exercise in a chapter: it chooses the instance, from a link or saved work, and saves progress. */
export function ChapterExercise({ id, page, kind, spec: first, question }: Props): JSX.Element {
  const place = `${page}#${id}`;
  const [chosen, setChosen] = useState<Spec>();
  const spec = chosen ?? first;
  const { loaded, problem, attempts, status, work, change, onMarked } = useProgress(place, spec, first.size);
  const [notice, setNotice] = useState<string>();
  const [link, setLink] = useState<{ href: string; copied: boolean }>();
  const usable = attempts.filter((attempt) => attempt.spec && !specObstacle(kind, attempt.spec));
  const linked = (): string | null => (addressed().id === id ? addressed().packed : null);
  // One value is the instance that is showing, and each other is the answer to the instance that it names.
  const showing = useRef(spec);
  showing.current = spec;
  const undoably = useUndoable(id, {
    get: (name) => (name ? workOn(progress.read(place).data, JSON.parse(name)).answer : showing.current),
    set: (name, value) => (name ? show(JSON.parse(name), { answer: value as string }) : show(value as Spec)),
  });
  const notLoaded = (): void => setNotice(sayNotLoaded());

  async function restore(): Promise<void> {
    const packed = linked();
    if (packed !== null) {
      const opened = (await import('./instanceLink.ts')).openLink(packed);
      const obstacle = opened.ok ? specObstacle(kind, opened.data) : opened.problem;
      if (opened.ok && !obstacle) return setChosen(opened.data);
      if (obstacle) setNotice(sayFormatProblem(obstacle, 'This link', 'an instance of this exercise'));
    }
    setChosen(usable.at(-1)?.spec ?? first);
  }
  useEffect(() => {
    if (loaded) restore().catch(notLoaded);
  }, [loaded]);

  function show(next: Spec, changed?: Partial<Attempt>): void {
    // Otherwise a reload would go back to the link's instance.
    if (linked() !== null && keyOf(next) !== keyOf(spec)) dropState();
    progress.update(place, (record) => withWork(record, next, (old) => ({ ...old, ...changed })));
    showing.current = next;
    setChosen(next);
    setLink(undefined);
    setNotice(undefined);
  }

  const turnTo = (next: Spec): void => undoably('', () => show(next));

  function resume(attempt: Attempt): void {
    progress.update(place, (record) => withLatest(record, attempt));
    turnTo(attempt.spec ?? spec);
  }

  async function another(): Promise<void> {
    const version = kind.fixedInChapters ? kind.version : first.version;
    const { loadProblem } = await import('../../../src/features/exercises/pose.ts');
    const textOf = async (one: Spec): Promise<string> => JSON.stringify((await loadProblem(one)).instance);
    const present = await textOf(spec);
    for (let draw = 1; ; draw++) {
      const next = { ...first, version, seed: randomBelow(seedBound) };
      if (draw === draws || (await textOf(next)) !== present) return turnTo(next);
    }
  }

  async function copyLink(): Promise<void> {
    setLink(await (await import('./instanceLink.ts')).copyLinkTo(id, spec));
  }

  const earlier = usable.filter((attempt) => isBegun(attempt) && attempt !== work).reverse();
  return (
    <div class="stack" data-instance={keyOf(spec)} data-spec={JSON.stringify(spec)} data-ready={chosen && ''}>
      <StatusBadge status={status} />
      <Trouble>{notice}</Trouble>
      {spec.size !== first.size && (
        <p class="hint">This instance is of another size than the exercise, and does not count in your progress.</p>
      )}
      <ExerciseView
        id={id}
        spec={spec}
        opening={keyOf(spec) === keyOf(first) ? question : undefined}
        work={work}
        scope={id}
        onChange={(changed, deed) => undoably(JSON.stringify(spec), () => change(changed), deed)}
        onMarked={onMarked}
        unsaved={problem && (isBegun(work) || problem !== 'blocked') ? problem : undefined}
        locked={!chosen}
      >
        <span class="buttons others">
          <Button onPress={() => another().catch(notLoaded)}>Another one</Button>
          <Button onPress={() => copyLink().catch(notLoaded)}>Copy link</Button>
        </span>
      </ExerciseView>
      {link && <GivenLink {...link} />}
      {earlier.length > 0 && (
        <details class="earlier hint">
          <summary>Your other attempts</summary>
          <div class="buttons">
            {earlier.map((attempt, index) => (
              <Button key={index} onPress={() => resume(attempt)}>
                {kind.sizeName} {attempt.spec?.size}, {sayWhen(attempt.at)}:{' '}
                {statusNames[statusNow([], attempt)].toLowerCase()}
              </Button>
            ))}
          </div>
        </details>
      )}
    </div>
  );
}
