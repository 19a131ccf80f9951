import type { JSX } from 'preact';
import type { Solution } from '../../../src/core/exercise/kind.ts';
import { PictureView } from '../picture/PictureView.tsx';
import { WithMaths } from './WithMaths.tsx';

export function WorkedSolution({ solution: { steps, picture, answer } }: { solution: Solution }): JSX.Element {
  return (
    <div class="worked stack">
      <p class="eyebrow">Worked solution</p>
      {steps.map((step, index) => (
        <p key={index}>
          <WithMaths text={step} />
        </p>
      ))}
      {picture && <PictureView setting="question" picture={picture} label="The solution" />}
      {!(picture && answer.includes('\n')) && (
        <p>
          <b>Answer:</b> <span class="answer-text">{answer}</span>
        </p>
      )}
    </div>
  );
}
