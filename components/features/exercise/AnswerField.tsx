import type { JSX, TargetedKeyboardEvent } from 'preact';
import type { Field } from '../../../src/core/exercise/question.ts';
import type { Echo } from '../../../src/core/exercise/readAnswer.ts';
import { Choice } from '../../kit/controls/Choice.tsx';

type Props = {
  id: string;
  field: Field;
  text: string;
  /** Says how to write the text, and how else to give it. */
  hint?: string;
  echo?: Echo;
  onText: (text: string) => void;
  onCheck?: () => void;
};

/** The control for one part of an answer, and what was read from it. */
export function AnswerField({ id, field, text, hint, echo, onText, onCheck }: Props): JSX.Element {
  const { label, lines = 1, numeric, options } = field;

  function onKeyDown(event: TargetedKeyboardEvent<HTMLTextAreaElement>): void {
    const submits = event.ctrlKey || event.metaKey || (lines === 1 && !event.shiftKey);
    if (event.key !== 'Enter' || !submits || event.isComposing || !onCheck) return;
    event.preventDefault();
    onCheck();
  }

  return (
    <div class="answer-field">
      {options ? (
        // biome-ignore lint/a11y/useSemanticElements: a legend cannot stand in the row of its buttons
        <div class="buttons" role="group" aria-labelledby={`${id}-label`}>
          <b id={`${id}-label`}>{label}</b>
          <Choice
            among={options.map((option) => option.id)}
            chosen={text}
            nameOf={(chosen) => options.find((option) => option.id === chosen)?.name}
            onChoose={(chosen) => onText(chosen === text ? '' : chosen)}
          />
        </div>
      ) : (
        <>
          <label for={id}>{label}</label>
          <textarea
            id={id}
            aria-describedby={hint && `${id}-hint`}
            class={lines > 1 ? 'rows' : numeric ? 'numeric' : undefined}
            rows={Math.max(lines, Math.min(12, text.split('\n').length))}
            value={text}
            spellcheck={false}
            autocomplete="off"
            autocapitalize="off"
            onInput={({ currentTarget }) => onText(currentTarget.value)}
            onKeyDown={onKeyDown}
          />
        </>
      )}
      <p class="echo" aria-live="polite" data-read={echo?.ok}>
        {echo?.message}
      </p>
      {hint && (
        <p class={echo?.message.includes(hint) ? 'sr-only' : 'hint'} id={`${id}-hint`}>
          {hint}
        </p>
      )}
    </div>
  );
}
