import type { JSX } from 'preact';
import type { Note } from '../../../src/core/exercise/kind.ts';
import type { Question, Widget } from '../../../src/core/exercise/question.ts';
import type { Picture } from '../../../src/core/picture/picture.ts';
import type { Highlight } from '../../kit/board/drawing.ts';
import type { Tone } from '../../kit/board/tone.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { PictureView } from '../picture/PictureView.tsx';
import { WithMaths } from './WithMaths.tsx';

type Props = {
  question: Question;
  marksOn?: (picture: number) => Highlight[] | undefined;
  pressed?: string[];
  onKey?: (key: string) => void;
};

/** What a screen reader calls a picture that has no caption. */
export const questionBoard = 'The board of the question';

/** What notes mark on one of a question's pictures, or without `picture` on the widget's board. */
export function marksFor(notes: Note[], tone: Tone, widget?: Widget, picture?: number): Highlight[] {
  const isHere = (note: Note): boolean => (note.picture ?? (widget ? undefined : 0)) === picture;
  return notes.filter(isHere).map(({ cells, lines }) => ({ cells, lines, tone }));
}

/** Whether a picture only shows where the reader's own board is to be slid. */
export function isGoal(picture: Picture, widget?: Widget): boolean {
  return picture.drawing === 'puzzle' && !picture.loop && widget?.sort === 'slide';
}

/** A question's words and pictures, without the means of answering it. */
export function QuestionView({ question, marksOn, pressed = [], onKey }: Props): JSX.Element {
  const { text, conventions, pictures, widget } = question;
  return (
    <>
      <p class="asked">
        <WithMaths text={text} />
      </p>
      <p class="conventions">
        <WithMaths text={conventions} />
      </p>
      {pictures.length > 0 && (
        <div class="panels">
          {pictures.map((picture, index) => {
            const { key, caption } = picture;
            return (
              <div class="panel" key={index}>
                <PictureView
                  picture={picture}
                  label={caption ?? key ?? questionBoard}
                  marks={marksOn?.(index)}
                  setting={pictures.length > 2 || isGoal(picture, widget) ? 'aside' : 'question'}
                />
                <div class="panel-title">
                  {key && onKey ? (
                    <Button pressed={pressed.includes(key)} onPress={() => onKey(key)}>
                      {caption ?? key}
                    </Button>
                  ) : (
                    (caption ?? key)
                  )}
                </div>
              </div>
            );
          })}
        </div>
      )}
    </>
  );
}
