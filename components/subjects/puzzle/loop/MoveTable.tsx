import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { sum } from '../../../../src/core/math/sum.ts';
import type { TableLine } from '../../../../src/subjects/puzzle/math/loop/moveTable.ts';
import { writeMacro } from '../../../../src/subjects/puzzle/notation/writeMacros.ts';
import { sayPurpose } from '../../../../src/subjects/puzzle/words/loop/method.ts';
import { Marks } from './Marks.tsx';

/** The method's moves, a line for each tile. The latest of the `moveCount` moves begun is lit, and kept in view. */
export function MoveTable({ lines, moveCount }: { lines: TableLine[]; moveCount: number }): JSX.Element {
  const pane = useRef<HTMLElement>(null);
  // scrollIntoView would drag the whole page along.
  useEffect(() => {
    const box = pane.current;
    const line = box?.querySelector('[aria-current]')?.closest('tr');
    if (box) box.scrollTop = line ? line.offsetTop - (box.clientHeight - line.offsetHeight) / 2 : 0;
  }, [moveCount]);

  const movesBefore = (index: number): number => sum(lines.slice(0, index).map(({ macros }) => macros.length));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="move-table" ref={pane} tabIndex={0} aria-label="Move table">
      <table>
        <tbody>
          {lines.map((line, index) => (
            <tr key={line.tile}>
              <th scope="row">{sayPurpose(line)}</th>
              <td>
                <Marks of={line.macros.map(writeMacro)} current={moveCount - 1 - movesBefore(index)} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {lines.length === 0 && <p class="hint">This board needs no macro move.</p>}
    </section>
  );
}
