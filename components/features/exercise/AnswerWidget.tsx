import type { JSX, TargetedKeyboardEvent } from 'preact';
import type { Draft, Gesture, Widget } from '../../../src/core/exercise/question.ts';
import { sayBoardWaits } from '../../../src/core/exercise/words.ts';
import { fromRows } from '../../../src/core/math/grid.ts';
import type { Highlight } from '../../kit/board/drawing.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { PictureView } from '../picture/PictureView.tsx';
import { entriesOf, SquareInputs } from './SquareInputs.tsx';

type Props = {
  id: string;
  widget: Widget;
  /** Whether the question has boards too, from which this one must be told apart. */
  titled: boolean;
  answer: string;
  /** Nothing if the text cannot be shown on the board. */
  draft?: Draft;
  marks?: Highlight[];
  locked: boolean;
  onAnswer: (answer: string) => void;
  onGesture: (gesture: Gesture) => void;
  onCheck?: () => void;
};

/** The answer as text, beside the board that shows and changes the same text. */
export function AnswerWidget(props: Props): JSX.Element {
  const { id, widget, titled, answer, draft, marks, locked, onAnswer, onGesture, onCheck } = props;
  const { lines = 1, keys = [] } = widget;
  const picture = draft?.picture ?? (widget.sort === 'text' ? undefined : widget.picture);
  const waits = picture && !draft && !(widget.sort === 'square' && entriesOf(answer, widget.picture.rows));

  function onKeyDown(event: TargetedKeyboardEvent<HTMLTextAreaElement>): void {
    const submits = event.ctrlKey || event.metaKey || (lines === 1 && !event.shiftKey);
    if (event.key !== 'Enter' || !submits || event.isComposing || !onCheck) return;
    event.preventDefault();
    onCheck();
  }

  return (
    <div class="widget">
      {picture && (
        <div class="widget-board">
          {titled && <p class="panel-title own">Your board</p>}
          {widget.sort === 'square' ? (
            <SquareInputs
              picture={widget.picture}
              answer={answer}
              read={picture.drawing === 'grid' ? fromRows(picture.rows) : undefined}
              locked={locked || Boolean(waits)}
              marks={marks}
              onAnswer={onAnswer}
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
        <label for={`${id}-answer`}>{widget.sort === 'text' ? 'Your answer' : 'Your answer, as text'}</label>
        <textarea
          id={`${id}-answer`}
          aria-describedby={`${id}-format`}
          class={lines > 1 ? 'rows' : undefined}
          rows={Math.max(lines, Math.min(12, answer.split('\n').length))}
          value={answer}
          readOnly={locked}
          spellcheck={false}
          autocomplete="off"
          autocapitalize="off"
          onInput={({ currentTarget }) => onAnswer(currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <p class="hint" id={`${id}-format`}>
          {waits ? sayBoardWaits(Boolean(onCheck)) : widget.format}
        </p>
      </div>
    </div>
  );
}
