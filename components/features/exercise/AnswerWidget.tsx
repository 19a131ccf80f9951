import type { JSX } from 'preact';
import type { Draft, Gesture, Question } from '../../../src/core/exercise/question.ts';
import type { Echo } from '../../../src/core/exercise/readAnswer.ts';
import { sayBoardWaits } from '../../../src/core/exercise/words.ts';
import { fromRows } from '../../../src/core/math/grid.ts';
import type { ShelfProblem } from '../../../src/core/storage/Shelf.ts';
import { sayShelfProblem } from '../../../src/core/words/storage.ts';
import type { Highlight } from '../../kit/board/drawing.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Trouble } from '../../kit/controls/Trouble.tsx';
import { PictureView } from '../picture/PictureView.tsx';
import { AnswerField } from './AnswerField.tsx';
import { entriesOf, SquareInputs } from './SquareInputs.tsx';

type Props = {
  id: string;
  question: Question;
  /** The text of each control, and what was read from it. */
  texts: string[];
  echoes: (Echo | undefined)[];
  /** Nothing if the text cannot be shown on the board. */
  draft?: Draft;
  marks?: Highlight[];
  unsaved?: ShelfProblem;
  onText: (part: number, text: string) => void;
  onGesture: (gesture: Gesture) => void;
  onCheck?: () => void;
};

/** A control for each part of the answer, beside the board that shows and changes the first. */
export function AnswerWidget(props: Props): JSX.Element {
  const { id, question, texts, echoes, draft, marks, unsaved, onText, onGesture, onCheck } = props;
  const { widget, fields, pictures } = question;
  const keys = widget?.keys ?? [];
  const picture = draft?.picture ?? widget?.picture;
  const waits = picture && !draft && !(widget?.sort === 'square' && entriesOf(texts[0], widget.picture.rows));
  // Beside the question's own boards, this one must be told apart.
  const titled = pictures.some(({ drawing }) => drawing === 'puzzle');

  function hintOf(part: number): string | undefined {
    const { format } = fields[part];
    if (part === 0 && widget) return waits ? sayBoardWaits() : `${widget.how} ${format}`;
    // Parts of one sort share the last one's hint.
    return format === fields[part + 1]?.format ? undefined : format;
  }

  return (
    <div class="widget">
      {widget && picture && (
        <div class="widget-board">
          {titled && <p class="panel-title own">Your board</p>}
          {widget.sort === 'square' ? (
            <SquareInputs
              picture={widget.picture}
              answer={texts[0]}
              read={picture.drawing === 'grid' ? fromRows(picture.rows) : undefined}
              locked={Boolean(waits)}
              marks={marks}
              onAnswer={(text) => onText(0, text)}
            />
          ) : (
            <PictureView
              picture={picture}
              setting="question"
              label="Your board"
              marks={marks}
              onPick={widget.sort === 'pick' ? (cell) => onGesture({ cell }) : undefined}
              onMoves={widget.sort === 'slide' ? (moves, from) => onGesture({ moves, from }) : undefined}
            />
          )}
          {picture.caption && <p class="panel-title">{picture.caption}</p>}
        </div>
      )}
      <div class="widget-text">
        {keys.length > 0 && (
          <div class="buttons">
            {keys.map(({ id: key, name }) => (
              <Button key={key} pressed={draft?.pressed?.includes(key)} onPress={() => onGesture({ key })}>
                {name}
              </Button>
            ))}
          </div>
        )}
        {fields.map((field, part) => (
          <AnswerField
            key={part}
            id={`${id}-answer${part || ''}`}
            field={field}
            text={texts[part]}
            hint={hintOf(part)}
            echo={echoes[part]}
            onText={(text) => onText(part, text)}
            onCheck={onCheck}
          />
        ))}
        <Trouble>{unsaved && sayShelfProblem(unsaved)}</Trouble>
      </div>
    </div>
  );
}
