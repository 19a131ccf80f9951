import type { JSX } from 'preact';
import type { Token } from '../../../src/core/listing.ts';
import { hangingIndent } from '../../kit/player/hangingIndent.ts';
import { Tokens } from '../../kit/player/Tokens.tsx';
import { textOf } from './textOf.ts';

export function Highlighted({ lines }: { lines: Token[][] }): JSX.Element {
  return (
    <code>
      {lines.map((tokens, index) => (
        <span key={index} class="code-line" style={hangingIndent(textOf([tokens]))}>
          <Tokens tokens={tokens} />
        </span>
      ))}
    </code>
  );
}
