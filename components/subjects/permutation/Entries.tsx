import type { JSX } from 'preact';
import type { Tone } from '../../kit/board/tone.ts';

type Props = {
  of: number[] /** An index, from 0. */;
  lit?: number;
  tone?: Tone /** For a permutation, as opposed to a row of cards. */;
  bracketed?: boolean;
};

/** A list of numbers, with one picked out. */
export function Entries({ of, lit, tone = 'current', bracketed }: Props): JSX.Element {
  return (
    <span class="entries">
      {bracketed && '['}
      {of.map((entry, index) => (
        <>
          {index > 0 && ' '}
          {index === lit ? <mark data-tone={tone}>{entry}</mark> : <span>{entry}</span>}
        </>
      ))}
      {bracketed && ']'}
    </span>
  );
}
