import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Shelved } from '../../../src/core/storage/Shelf.ts';
import { sayFormatProblem, sayShelfProblem } from '../../../src/core/words/storage.ts';
import { type Attempt, progress } from '../../../src/features/exercises/progress.ts';
import { exportProgress, importProgress, largestProgressFile } from '../../../src/features/exercises/progressFile.ts';
import { statusOf } from '../../../src/features/exercises/progressRecord.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { FileButton } from '../../kit/controls/FileButton.tsx';
import { download } from '../../kit/storage/download.ts';
import { StatusBadge } from './StatusBadge.tsx';
import './exercise.css';
import './progress.css';
import { counted } from '../../../src/core/words/phrases.ts';

const sayTally = (right: number, all: number): string => `${right} of ${counted(all, 'exercise')} right`;

const sayImported = (count: number): string => `Work on ${counted(count, 'exercise')} was merged with what was here.`;

const sayFileTooLarge = (limit: number): string =>
  `This file is larger than ${limit / 2 ** 20} MB, so it is not a file of progress.`;

type Exercise = { id: string; label: string; title?: string };

export type ListedChapter = { id: string; number: number; title: string; href: string; exercises: Exercise[] };

/** The status of every exercise, by chapter, with the means to carry the work to another browser. */
export function ProgressList({ chapters }: { chapters: ListedChapter[] }): JSX.Element {
  const placesOf = ({ id, exercises }: ListedChapter): string[] => exercises.map((exercise) => `${id}#${exercise.id}`);
  const places = chapters.flatMap(placesOf);
  const [records, setRecords] = useState<Map<string, Shelved<Attempt[]>>>();
  const [outcome, setOutcome] = useState<{ text: string; failed?: boolean }>();
  useEffect(() => {
    setRecords(new Map(places.map((place) => [place, progress.read(place)])));
    return progress.watch((place) => setRecords((old) => new Map(old).set(place, progress.read(place))));
  }, []);

  const statusAt = (place: string) => statusOf(records?.get(place)?.data);
  const rightAmong = (some: string[]): number =>
    some.filter((place) => ['right', 'helped'].includes(statusAt(place))).length;
  const problems = new Set([...(records?.values() ?? [])].flatMap(({ problem }) => problem ?? []));

  async function open([file]: File[]): Promise<void> {
    const text = file.size > largestProgressFile ? undefined : await file.text().catch(() => '');
    if (text === undefined) return setOutcome({ text: sayFileTooLarge(largestProgressFile), failed: true });
    const imported = importProgress(progress, text);
    if (imported.ok) return setOutcome({ text: sayImported(imported.count) });
    setOutcome({ text: sayFormatProblem(imported.problem, `“${file.name}”`, 'a file of progress'), failed: true });
  }

  const save = (): void => download('permutarium-progress.json', 'application/json', exportProgress(progress));
  return (
    <div class="progress-list" data-ready={records && ''}>
      <div class="picture stack">
        <label class="total">
          {sayTally(rightAmong(places), places.length)}
          <progress value={rightAmong(places)} max={places.length} />
        </label>
        <div class="buttons">
          <Button onPress={save}>Export progress</Button>
          <FileButton onFiles={open}>Import progress</FileButton>
        </div>
        <div role="status">
          {outcome && <p class={outcome.failed ? 'hint problem' : 'hint'}>{outcome.text}</p>}
          {[...problems].map((problem) => (
            <p key={problem} class="hint problem">
              {sayShelfProblem(problem)}
            </p>
          ))}
        </div>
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
