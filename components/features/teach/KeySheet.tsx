import type { JSX } from 'preact';
import { counted } from '../../../src/core/words/phrases.ts';
import type { Sheet } from '../../../src/features/classroom/makeSheets.ts';
import { PictureView } from '../picture/PictureView.tsx';

type Props = { title: string; sheet: Sheet; steps: boolean };

/** One student's part of the key. It repeats each question's words, by which a sheet can be recognised. */
export function KeySheet({ title, sheet: { student, items }, steps }: Props): JSX.Element {
  return (
    <article class="sheet picture">
      <header>
        <h2>
          Key for {student.id}
          {student.name && ` (${student.name})`}
        </h2>
        <small>{title}. Where several answers are right, one is shown.</small>
      </header>
      {items.map(({ points, question, solution }, index) => (
        <section key={index} class="keyed">
          <div>
            <p>
              <b>{index + 1}.</b> <span class="asked">{question.text}</span>{' '}
              <small>
                ID {student.id} · {counted(points, 'point')}
              </small>
            </p>
            {steps && solution?.steps.map((step, place) => <p key={place}>{step}</p>)}
            {solution?.written && <p class="answer-text">{solution.written}</p>}
          </div>
          {solution?.picture && (
            <div>
              <PictureView setting="aside" picture={solution.picture} label="The solution" />
              {solution.picture.caption && <p class="panel-title">{solution.picture.caption}</p>}
            </div>
          )}
        </section>
      ))}
    </article>
  );
}
