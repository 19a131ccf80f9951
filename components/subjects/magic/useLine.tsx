import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Line } from '../../../src/core/math/lines.ts';
import { capitalised } from '../../../src/core/words/phrases.ts';
import { sayLine } from '../../../src/core/words/sayLine.ts';
import { isWhole } from '../../kit/share/accept.ts';
import { Linked } from '../../kit/share/Linked.tsx';

/** A line of the square that the reader chooses, and the menu that chooses it. */
export function useLine(lines: Line[], opening: Line): [Line, JSX.Element] {
  const [name, setName] = useState(sayLine(opening));
  const line = lines.find((candidate) => sayLine(candidate) === name) ?? lines[0];
  const menu = (
    <>
      <select aria-label="Line" onChange={({ currentTarget }) => setName(currentTarget.value)}>
        {lines.map(sayLine).map((choice) => (
          <option key={choice} value={choice} selected={choice === sayLine(line)}>
            {capitalised(choice)}
          </option>
        ))}
      </select>
      <Linked
        name="line"
        value={lines.indexOf(line)}
        accepts={isWhole(0, lines.length - 1)}
        onRestore={(index) => setName(sayLine(lines[index]))}
      />
    </>
  );
  return [line, menu];
}
