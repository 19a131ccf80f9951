import type { JSX } from 'preact';
import type { Picture, Question, Widget } from '../../../src/core/exercise/question.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { type Marks, PictureView } from './PictureView.tsx';
import { WithMaths } from './WithMaths.tsx';

type Props = {
  question: Question;
  marksOn?: (picture: number) => Marks | undefined;
  pressed?: string[];
  onKey?: (key: string) => void;
};

/** Whether a picture only shows where the reader's own board is to be slid. */
export function isGoal(picture: Picture, widget: Widget): boolean {
  return picture.sort === 'puzzle' && !picture.loop && widget.sort === 'slide';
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
                  label={caption ?? key}
                  marks={marksOn?.(index)}
                  small={pictures.length > 2 || isGoal(picture, widget)}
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
