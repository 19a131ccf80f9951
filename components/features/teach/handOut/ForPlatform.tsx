import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fileName } from '../../../../src/core/storage/file.ts';
import type { Assignment } from '../../../../src/features/classroom/assignment.ts';
import type { Task } from '../../../../src/features/classroom/questions/task.ts';
import { isScored, scoredPoints } from '../../../../src/features/classroom/scorm/score.ts';
import { writePackage } from '../../../../src/features/classroom/scorm/writePackage.ts';
import {
  sayOutsideScore,
  sayPackage,
  sayPackageFailed,
  sayPackageKeys,
  sayPackageSaved,
  sayProgramsScored,
  sayScoreOutOf,
} from '../../../../src/features/classroom/words/scorm.ts';
import { Button } from '../../../kit/controls/Button.tsx';
import { Trouble } from '../../../kit/controls/Trouble.tsx';
import { download } from '../../../kit/storage/download.ts';

/** The browser's own cache might give a list of files that have since gone. */
async function readBook(path: string): Promise<Uint8Array> {
  const response = await fetch(import.meta.env.BASE_URL + path, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** The assignment as a SCORM package, and what its score will mean. */
export function ForPlatform({ assignment, tasks }: { assignment: Assignment; tasks: Task[] }): JSX.Element {
  const [made, setMade] = useState<'making' | 'failed' | { of: Assignment; bytes: number }>();
  const file = fileName([assignment.title], 'scorm.zip');
  const outside = tasks.flatMap((task, index) => (isScored(task) ? [] : [index + 1]));

  async function make(): Promise<void> {
    setMade('making');
    const archive = await writePackage(assignment, readBook).catch(() => undefined);
    if (archive) download(file, 'application/zip', archive);
    setMade(archive ? { of: assignment, bytes: archive.length } : 'failed');
  }

  return (
    <section class="stack part">
      <h2>In a learning platform</h2>
      <div class="row">
        <Button onPress={made !== 'making' && make}>Download a SCORM package</Button>
        <p class="hint grow">{sayPackage()}</p>
      </div>
      <p role="status">
        {made === 'making' && 'Making the package…'}
        {typeof made === 'object' && made.of === assignment && sayPackageSaved(file, made.bytes)}
      </p>
      <Trouble>{made === 'failed' && sayPackageFailed()}</Trouble>
      <p class="hint">
        {sayScoreOutOf(scoredPoints(tasks))} {outside.length > 0 && sayOutsideScore(outside)}{' '}
        {tasks.some(({ assigned }) => assigned.sort === 'program') && sayProgramsScored()}
      </p>
      <p class="hint">{sayPackageKeys()}</p>
    </section>
  );
}
