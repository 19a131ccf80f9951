import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Line } from '../../../src/core/math/lines.ts';
import { whole } from '../../../src/core/storage/schemas.ts';
import { capitalised } from '../../../src/core/words/phrases.ts';
import { sayLine } from '../../../src/core/words/sayLine.ts';
import { Menu } from '../../kit/controls/Choice.tsx';
import { useLink } from '../../kit/share/useLinked.ts';

/** A line of the square that the reader chooses, and the menu that chooses it. */
export function useLine(lines: Line[], opening: Line): [Line, JSX.Element] {
  const [wanted, setWanted] = useState(opening);
  const chosen = Math.max(
    0,
    lines.findIndex((line) => JSON.stringify(line) === JSON.stringify(wanted)),
  );
  const choose = (index: number): void => setWanted(lines[index]);
  useLink('line', chosen, whole(0, lines.length - 1), choose);
  const nameOf = (index: number): string => capitalised(sayLine(lines[index]));
  return [
    lines[chosen],
    <Menu key="menu" name="Line" among={[...lines.keys()]} chosen={chosen} onChoose={choose} nameOf={nameOf} />,
  ];
}
