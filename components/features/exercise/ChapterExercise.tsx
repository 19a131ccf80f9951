import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Kind } from '../../../src/core/exercise/kind.ts';
import type { Question } from '../../../src/core/exercise/question.ts';
import { sayNotLoaded, statusNames } from '../../../src/core/exercise/words.ts';
import { sayFormatProblem, sayShelfProblem } from '../../../src/core/words/storage.ts';
import { progress } from '../../../src/features/exercises/progress.ts';
import { isBegun, statusOf, withWork } from '../../../src/features/exercises/progressRecord.ts';
import { keyOf, type Spec, seedBound, specObstacle } from '../../../src/features/exercises/spec.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { randomBelow } from '../../kit/controls/random.ts';
import { Trouble } from '../../kit/controls/Trouble.tsx';
import { ExerciseView } from './ExerciseView.tsx';
import { StatusBadge } from './StatusBadge.tsx';
import { useProgress } from './useProgress.ts';

type Props = {
  id: string;
  page: string;
  kind: Pick<Kind<unknown>, 'name' | 'version' | 'sizes' | 'sizeName' | 'varies'>;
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
  const { loaded, problem, attempts, status, work, change } = useProgress(place, spec);
  const [notice, setNotice] = useState<string>();
  const [link, setLink] = useState<{ href: string; copied: boolean }>();
  const usable = attempts.filter((attempt) => attempt.spec && !specObstacle(kind, attempt.spec));
  const linked = (): string | null =>
    location.hash === `#${id}` ? new URLSearchParams(location.search).get('s') : null;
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

  function turnTo(next: Spec): void {
    // Otherwise a reload would go back to the link's instance.
    if (linked() !== null) history.replaceState(null, '', location.pathname + location.hash);
    progress.update(place, (record) => withWork(record, next, (old) => old));
    setChosen(next);
    setLink(undefined);
    setNotice(undefined);
  }

  async function another(): Promise<void> {
    const { sizes, varies } = kind;
    if (varies) return turnTo({ ...spec, size: sizes[(sizes.indexOf(spec.size) + 1) % sizes.length] });
    const { loadProblem } = await import('../../../src/features/exercises/pose.ts');
    const textOf = async (one: Spec): Promise<string> => JSON.stringify((await loadProblem(one)).instance);
    const present = await textOf(spec);
    for (let draw = 1; ; draw++) {
      const next = { ...spec, version: first.version, seed: randomBelow(seedBound) };
      if (draw === draws || (await textOf(next)) !== present) return turnTo(next);
    }
  }

  async function copyLink(): Promise<void> {
    setLink(await (await import('./instanceLink.ts')).copyLinkTo(id, spec));
  }

  const earlier = usable.filter((attempt) => isBegun(attempt) && keyOf(attempt.spec ?? spec) !== keyOf(spec)).reverse();
  return (
    <div class="stack" data-instance={keyOf(spec)} data-spec={JSON.stringify(spec)} data-ready={chosen && ''}>
      <StatusBadge status={status} />
      <Trouble>{notice}</Trouble>
      <ExerciseView
        id={id}
        spec={spec}
        opening={keyOf(spec) === keyOf(first) ? question : undefined}
        work={work}
        onChange={change}
        locked={!chosen}
      >
        <span class="buttons others">
          {kind.varies !== 'never' && <Button onPress={() => another().catch(notLoaded)}>Another one</Button>}
          <Button onPress={() => copyLink().catch(notLoaded)}>Copy link</Button>
        </span>
      </ExerciseView>
      {link && (
        <label class="copied hint">
          <span role="status">{link.copied ? 'Link copied:' : 'Copy this link:'}</span>
          <input readOnly value={link.href} onFocus={({ currentTarget }) => currentTarget.select()} />
        </label>
      )}
      {earlier.length > 0 && (
        <details class="earlier hint">
          <summary>Your other attempts</summary>
          <div class="buttons">
            {earlier.map((attempt) => (
              <Button key={keyOf(attempt.spec ?? spec)} onPress={() => turnTo(attempt.spec ?? spec)}>
                {kind.sizeName} {attempt.spec?.size},{' '}
                {new Date(attempt.at).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })}:{' '}
                {statusNames[statusOf([attempt])].toLowerCase()}
              </Button>
            ))}
          </div>
        </details>
      )}
      <Trouble>{problem && (isBegun(work) || problem !== 'blocked') && sayShelfProblem(problem)}</Trouble>
    </div>
  );
}
