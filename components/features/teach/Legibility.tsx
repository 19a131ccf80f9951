import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Spec } from '../../../src/features/exercises/spec.ts';
import { useProblem } from '../exercise/useProblem.ts';

const pauseInTyping = 1200;

type Props = {
  spec: Spec;
  answer: string;
  /** Where students may check, it is Check that gives the cause. */
  quiet: boolean;
  onRead: (isLegible: boolean) => void;
};

/** Students learn unasked that an answer cannot be read: notation should cost no points. */
export function Legibility({ spec, answer, quiet, onRead }: Props): JSX.Element | null {
  const { problem } = useProblem(spec, true);
  const [cause, setCause] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => {
      const marking = answer.trim() ? problem?.check(answer) : undefined;
      setCause(marking?.verdict === 'unreadable' ? marking.message : undefined);
      onRead(marking?.verdict !== 'unreadable');
    }, pauseInTyping);
    return () => clearTimeout(timer);
  }, [problem, answer]);
  if (quiet) return null;
  return (
    <div role="status" class="legibility">
      {cause && (
        <p class="verdict" data-tone="attention">
          This answer cannot be read yet. {cause}
        </p>
      )}
    </div>
  );
}
