import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type AssignedQuestion, specFor } from '../../../src/features/classroom/assignment.ts';
import { limits } from '../../../src/features/classroom/limits.ts';
import { sayUnknownQuestion } from '../../../src/features/classroom/words/marking.ts';
import { sayCopyableSize, sayCopyableVersion, sayPointsRange } from '../../../src/features/classroom/words/setting.ts';
import type { Work } from '../../../src/features/exercises/progress.ts';
import { keyOf, type Spec, specObstacle } from '../../../src/features/exercises/spec.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Trouble } from '../../kit/controls/Trouble.tsx';
import { ExerciseView } from '../exercise/ExerciseView.tsx';
import type { Offer } from './offer.ts';

type Props = {
  number: number;
  assigned: AssignedQuestion;
  /** Nothing if this edition of the book lacks the kind. */
  offer?: Offer;
  student: string;
  onStudent: (student: string) => void;
  previewed: boolean;
  onPreview: (shown: boolean) => void;
  onChange: (assigned: AssignedQuestion) => void;
  onUp: (() => void) | false;
  onDown: (() => void) | false;
  onRemove: () => void;
};

function Trial({ spec }: { spec: Spec }): JSX.Element {
  const [work, setWork] = useState<Work>({ answer: '' });
  return <ExerciseView id="preview" spec={spec} work={work} onChange={setWork} />;
}

/** One question's size and points, and the instance that any student gets. */
export function QuestionEditor({ number, assigned, offer, student, previewed, onChange, ...on }: Props): JSX.Element {
  const [badPoints, setBadPoints] = useState<string>();
  // On the way to 150 the field holds 15, which nobody meant.
  const settled = useRef(assigned.points);
  const usable = offer && !specObstacle(offer, assigned);
  const spec = specFor(assigned, student);

  useLayoutEffect(
    () => setBadPoints((text) => (assigned.points === settled.current ? text : undefined)),
    [assigned.points],
  );

  function setPoints(text: string): void {
    const isGood = /^\s*\d+\s*$/.test(text) && Number(text) <= limits.points;
    setBadPoints(isGood ? undefined : text);
    onChange({ ...assigned, points: isGood ? Number(text) : settled.current });
  }

  return (
    <li class="stack" aria-label={`Question ${number}`}>
      <div class="row">
        <p class="task-title">
          <b>{number}.</b> {offer?.title ?? assigned.kind}
        </p>
        {usable && offer.sizes.length > 1 && (
          <label>
            {offer.sizeName}
            <select
              value={assigned.size}
              onChange={({ currentTarget }) => onChange({ ...assigned, size: +currentTarget.value })}
            >
              {offer.sizes.map((size) => (
                <option key={size}>{size}</option>
              ))}
            </select>
          </label>
        )}
        <label>
          Points
          <input
            class="short"
            data-undoable
            onFocus={() => {
              settled.current = assigned.points;
            }}
            inputMode="numeric"
            value={badPoints ?? assigned.points}
            aria-invalid={badPoints !== undefined}
            onInput={({ currentTarget }) => setPoints(currentTarget.value)}
          />
        </label>
        <span class="buttons">
          <Button pressed={previewed} onPress={usable && (() => on.onPreview(!previewed))}>
            Preview
          </Button>
          <Button name="Move up" onPress={on.onUp}>
            ↑
          </Button>
          <Button name="Move down" onPress={on.onDown}>
            ↓
          </Button>
          <Button name="Remove" onPress={on.onRemove}>
            ×
          </Button>
        </span>
      </div>
      <Trouble>
        {usable ? Boolean(badPoints) && sayPointsRange(limits.points, assigned.points) : sayUnknownQuestion(number)}
      </Trouble>
      {usable && assigned.version === offer.chapterVersion ? (
        <div class="row">
          <p class="hint problem grow">{sayCopyableVersion()}</p>
          <Button onPress={() => onChange({ ...assigned, version: offer.version })}>
            Use the version for homework
          </Button>
        </div>
      ) : (
        offer?.copyable?.includes(assigned.size) && (
          <p class="hint problem">{sayCopyableSize(offer.copyable.length < offer.sizes.length)}</p>
        )
      )}
      {previewed && usable && (
        <div class="inset stack" data-instance={keyOf(spec)}>
          <label>
            As seen by
            <input
              value={student}
              maxLength={limits.studentId}
              onInput={({ currentTarget }) => on.onStudent(currentTarget.value)}
            />
          </label>
          <Trial key={keyOf(spec)} spec={spec} />
        </div>
      )}
    </li>
  );
}
