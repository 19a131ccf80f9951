import type { JSX } from 'preact';
import type { Token } from '../../../src/core/listing.ts';

/** One highlighted line of code. */
export function Tokens({ tokens }: { tokens: Token[] }): JSX.Element {
  return (
    <>
      {tokens.map(([text, kind], place) =>
        kind ? (
          <span key={place} data-token={kind}>
            {text}
          </span>
        ) : (
          text
        ),
      )}
      {'\n'}
    </>
  );
}
