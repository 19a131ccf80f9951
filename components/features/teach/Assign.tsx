import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Deed } from '../../../src/core/storage/History.ts';
import { sayShelfProblem } from '../../../src/core/words/storage.ts';
import { type AssignedQuestion, type Assignment, totalOf } from '../../../src/features/classroom/assignment.ts';
import { limits } from '../../../src/features/classroom/limits.ts';
import { desk, drafts } from '../../../src/features/classroom/shelves.ts';
import { allowanceNames, sayFull, sayWorth } from '../../../src/features/classroom/words/setting.ts';
import { seedBound } from '../../../src/features/exercises/spec.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { randomBelow } from '../../kit/controls/random.ts';
import { Trouble } from '../../kit/controls/Trouble.tsx';
import { WhereKept } from '../../kit/storage/WhereKept.tsx';
import { UndoButtons } from '../../kit/undo/UndoButtons.tsx';
import { useUndoable } from '../../kit/undo/useUndoable.ts';
import { Drafts } from './Drafts.tsx';
import { GiveOut } from './GiveOut.tsx';
import type { Offer } from './offer.ts';
import { QuestionEditor } from './QuestionEditor.tsx';
import { emptyAssignment, useAssignment } from './useAssignment.ts';

const allowances = Object.keys(allowanceNames) as (keyof Assignment['allow'])[];

/** Saves a draft and shows it, or deletes it and shows another. */
function put(id: string, draft?: Assignment): void {
  drafts.update(id, () => draft);
  desk.update('open', () =>
    draft
      ? id
      : drafts
          .ids()
          .sort((a, b) => Number(a) - Number(b))
          .at(-1),
  );
}

/** Builds an assignment, which is saved as it is made. */
export function Assign({ offers, homeworkPage }: { offers: Offer[]; homeworkPage: string }): JSX.Element {
  const open = useAssignment();
  const { assignment, loaded, problem } = open;
  const { title, allow, questions } = assignment;
  const [offer, setOffer] = useState(offers[0]);
  const [student, setStudent] = useState('Ada');
  const [previewed, setPreviewed] = useState<number>();
  // Each draft is a value, by its id.
  const undoably = useUndoable('assignments', {
    place: 'assign',
    get: (id) => drafts.read(id).data ?? null,
    set: (id, draft) => put(id, (draft ?? undefined) as Assignment | undefined),
  });
  const change = (changed: (old: Assignment) => Assignment, deed?: Deed): void =>
    undoably(open.id, () => drafts.update(open.id, (old = emptyAssignment) => changed(old)), deed);
  const isFull = questions.length >= limits.questions;

  const edit = (edited: (all: AssignedQuestion[]) => AssignedQuestion[]): void =>
    change((old) => ({ ...old, questions: edited(old.questions) }));
  function add(): void {
    const seed = randomBelow(seedBound);
    edit((all) => [...all, { kind: offer.name, version: offer.version, size: offer.size, seed, points: 1 }]);
    setPreviewed(seed);
  }
  const exchange = (a: number, b: number) => (): void => edit((all) => all.with(a, all[b]).with(b, all[a]));

  return (
    <div class="stack" data-ready={loaded ? '' : undefined}>
      <Drafts {...open} onDelete={() => undoably(open.id, () => put(open.id))} />
      <label class="grow" data-undoable>
        Title
        <input
          value={title}
          maxLength={limits.title}
          placeholder="Week 1: shuffles and inversions"
          onInput={({ currentTarget: { value } }) =>
            change((old) => ({ ...old, title: value.slice(0, limits.title) }), 'typing')
          }
        />
      </label>
      <Trouble>{problem && (questions.length > 0 || title !== '') && sayShelfProblem(problem)}</Trouble>
      <fieldset class="row">
        <legend>Students may</legend>
        {allowances.map((name) => (
          <label key={name} class="tick">
            <input
              type="checkbox"
              checked={allow[name]}
              onChange={({ currentTarget: { checked } }) =>
                change((old) => ({ ...old, allow: { ...old.allow, [name]: checked } }))
              }
            />
            {allowanceNames[name]}
          </label>
        ))}
      </fieldset>
      {questions.length > 0 && (
        <ol class="tasks">
          {questions.map((assigned, index) => (
            <QuestionEditor
              key={assigned.seed}
              number={index + 1}
              assigned={assigned}
              offer={offers.find(({ name }) => name === assigned.kind)}
              student={student}
              onStudent={setStudent}
              previewed={previewed === assigned.seed}
              onPreview={(shown) => setPreviewed(shown ? assigned.seed : undefined)}
              onChange={(changed) => edit((all) => all.with(index, changed))}
              onUp={index > 0 && exchange(index, index - 1)}
              onDown={index < questions.length - 1 && exchange(index, index + 1)}
              onRemove={() => edit((all) => all.toSpliced(index, 1))}
            />
          ))}
        </ol>
      )}
      <div class="row">
        <label class="grow">
          Kind of question
          <select value={offer.name} onChange={({ currentTarget }) => setOffer(offers[currentTarget.selectedIndex])}>
            {[...new Set(offers.map(({ chapter }) => chapter))].map((group) => (
              <optgroup key={group} label={group}>
                {offers
                  .filter(({ chapter }) => chapter === group)
                  .map(({ name, title }) => (
                    <option key={name} value={name}>
                      {title}
                    </option>
                  ))}
              </optgroup>
            ))}
          </select>
        </label>
        <Button primary onPress={loaded && !isFull && add}>
          Add question
        </Button>
        <UndoButtons scope="assignments" />
      </div>
      <p class="hint" role="status">
        {sayWorth(questions.length, totalOf(questions))}. {isFull && sayFull(limits.questions)}
      </p>
      {questions.length > 0 && <GiveOut assignment={assignment} homeworkPage={homeworkPage} />}
      <WhereKept />
    </div>
  );
}
