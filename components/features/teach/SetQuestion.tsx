import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Shelved } from '../../../src/core/storage/Shelf.ts';
import { counted } from '../../../src/core/words/phrases.ts';
import { type AssignedQuestion, type Assignment, specFor } from '../../../src/features/classroom/assignment.ts';
import { homework, homeworkId } from '../../../src/features/classroom/shelves.ts';
import type { Work } from '../../../src/features/exercises/progress.ts';
import { keyOf } from '../../../src/features/exercises/spec.ts';
import { forget } from '../../kit/undo/pageHistory.ts';
import { useUndoable } from '../../kit/undo/useUndoable.ts';
import { ExerciseView } from '../exercise/ExerciseView.tsx';

type Props = {
  number: number;
  title: string;
  assigned: AssignedQuestion;
  allow: Assignment['allow'];
  student: string;
  record: Shelved<{ work: Work }>;
};

const unbegun: Work = { answer: '' };

/** One question of a student's homework. Its changes are that student's alone to undo. */
export function SetQuestion({ number, title, assigned, allow, student, record }: Props): JSX.Element {
  const [id, scope, spec] = [`question-${number}`, homeworkId(assigned, student), specFor(assigned, student)];
  const change = (changed: (work: Work) => Work): unknown =>
    homework.update(scope, (old) => ({ student, work: changed(old?.work ?? unbegun) }));
  const undoably = useUndoable(scope, {
    place: id,
    get: () => homework.read(scope).data?.work.answer ?? '',
    set: (_, answer) => change((work) => ({ ...work, answer: answer as string })),
  });

  // Work that was erased, in this tab or another, must not come back by Undo.
  useEffect(() => {
    if (!homework.read(scope).data) forget(scope);
  }, [record.data === undefined]);

  return (
    <section
      id={id}
      class="set-question stack"
      aria-label={`Question ${number}`}
      data-instance={keyOf(spec)}
      data-undoable
    >
      <h3>
        <span>
          <b>{number}.</b> {title}
        </span>
        <span class="hint">{counted(assigned.points, 'point')}</span>
      </h3>
      <ExerciseView
        id={id}
        scope={scope}
        spec={spec}
        allow={allow}
        work={record.data?.work ?? unbegun}
        unsaved={record.problem}
        onChange={(changed, deed) => undoably('answer', () => change(changed), deed)}
      />
    </section>
  );
}
