import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Shelved } from '../../../src/core/storage/Shelf.ts';
import { sayShelfProblem } from '../../../src/core/words/storage.ts';
import { type Attempt, progress } from '../../../src/features/exercises/progress.ts';
import { statusOf } from '../../../src/features/exercises/progressRecord.ts';
import { Trouble } from '../../kit/controls/Trouble.tsx';
import { KeepWork } from './KeepWork.tsx';
import { StatusBadge } from './StatusBadge.tsx';
import './exercise.css';
import './progress.css';
import { counted } from '../../../src/core/words/phrases.ts';

const sayTally = (right: number, all: number): string => `${right} of ${counted(all, 'exercise')} right`;

type Exercise = { id: string; label: string; title?: string; size?: number };

export type ListedChapter = { id: string; number: number; title: string; href: string; exercises: Exercise[] };

/** The status of every exercise, by chapter, with the means to carry the work to another browser. */
export function ProgressList({ chapters }: { chapters: ListedChapter[] }): JSX.Element {
  const placesOf = ({ id, exercises }: ListedChapter): string[] => exercises.map((exercise) => `${id}#${exercise.id}`);
  const places = chapters.flatMap(placesOf);
  const [records, setRecords] = useState<Map<string, Shelved<Attempt[]>>>();
  useEffect(() => {
    setRecords(new Map(places.map((place) => [place, progress.read(place)])));
    return progress.watch((place) => setRecords((old) => new Map(old).set(place, progress.read(place))));
  }, []);

  const sizes = chapters.flatMap(({ exercises }) => exercises.map(({ size }) => size));
  const statusAt = (place: string) => statusOf(records?.get(place)?.data, sizes[places.indexOf(place)]);
  const rightAmong = (some: string[]): number =>
    some.filter((place) => ['right', 'helped'].includes(statusAt(place))).length;
  const problems = new Set([...(records?.values() ?? [])].flatMap(({ problem }) => problem ?? []));

  return (
    <div class="progress-list" data-ready={records && ''}>
      <div class="picture stack">
        <label class="total">
          {sayTally(rightAmong(places), places.length)}
          <progress value={rightAmong(places)} max={places.length} />
        </label>
        <KeepWork />
        {[...problems].map((problem) => (
          <Trouble key={problem}>{sayShelfProblem(problem)}</Trouble>
        ))}
      </div>
      {chapters.map((chapter) => (
        <section key={chapter.id}>
          <h2>
            <a href={chapter.href}>
              <span class="number">{chapter.number}</span> {chapter.title}
            </a>
            <span class="hint">{sayTally(rightAmong(placesOf(chapter)), chapter.exercises.length)}</span>
          </h2>
          <ul>
            {chapter.exercises.map(({ id, label, title }) => (
              <li key={id}>
                <a href={`${chapter.href}#${id}`}>
                  <b>{label}</b> {title}
                </a>
                <StatusBadge status={statusAt(`${chapter.id}#${id}`)} />
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
