import type { JSX } from 'preact';
import type { Widget } from '../../../src/core/exercise/question.ts';
import { counted } from '../../../src/core/words/phrases.ts';
import { totalOf } from '../../../src/features/classroom/assignment.ts';
import type { Sheet } from '../../../src/features/classroom/makeSheets.ts';
import { QuestionView, questionBoard } from '../exercise/QuestionView.tsx';
import { PictureView } from '../picture/PictureView.tsx';

/** The board to write on, if the answer has one, and a box for working. */
function Room({ widget }: { widget: Widget }): JSX.Element {
  const isWritten = widget.sort === 'text' || widget.sort === 'slide';
  return (
    <div class="room">
      {widget.sort !== 'text' && (
        <div>
          <PictureView setting="question" label={widget.picture.caption ?? questionBoard} picture={widget.picture} />
          {widget.paperCaption && <p class="panel-title">{widget.paperCaption}</p>}
        </div>
      )}
      <div class="working">
        <span>Working</span>
        {(isWritten || widget.keys) && <span class="answer-line">Answer</span>}
      </div>
    </div>
  );
}

/** One student's worksheet. Every question names the student, in case the pages are parted. */
export function QuestionSheet({ title, sheet: { student, items } }: { title: string; sheet: Sheet }): JSX.Element {
  return (
    <article class="sheet picture">
      <header>
        <h2>{title}</h2>
        <p>
          <span>
            ID: <b>{student.id}</b>
          </span>
          <span class={student.name ? undefined : 'to-fill'}>Name: {student.name}</span>
          <span class="score">/ {totalOf(items)}</span>
        </p>
      </header>
      {items.map(({ title, points, question }, index) => (
        <section key={index} class="exercise-view stack">
          <h3>
            <span>
              <b>{index + 1}.</b> {title}
            </span>
            <small>
              ID {student.id} · {counted(points, 'point')}
            </small>
          </h3>
          <QuestionView question={question} />
          <Room widget={question.widget} />
        </section>
      ))}
    </article>
  );
}
