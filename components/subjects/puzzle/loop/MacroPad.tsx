import type { JSX } from 'preact';
import type { Grid } from '../../../../src/core/math/grid.ts';
import { cyclesOf } from '../../../../src/subjects/permutation/math/cycles.ts';
import { appended, bMinus, bPlus, type Macro, playMacros } from '../../../../src/subjects/puzzle/math/loop/macros.ts';
import { solved } from '../../../../src/subjects/puzzle/math/loop/namedBoards.ts';
import { writeMacro, writeMacros } from '../../../../src/subjects/puzzle/notation/writeMacros.ts';
import { sayProgress } from '../../../../src/subjects/puzzle/words/loop/method.ts';
import { sayNetEffect } from '../../../../src/subjects/puzzle/words/loop/moves.ts';
import { Button } from '../../../kit/controls/Button.tsx';
import { Entry } from '../../../kit/controls/Entry.tsx';
import { useEntry } from '../../../kit/controls/useEntry.ts';
import { BoardAndRing, type Look } from './BoardAndRing.tsx';
import { chainLook } from './chainLook.ts';
import { macrosField } from './macrosField.ts';

const keys: Macro[] = [{ name: 'A', turns: 1 }, { name: 'A', turns: -1 }, bPlus, bMinus];

/** With an `anchor` the aim is to lengthen its chain. Without one it is to cycle the `marked` tiles of the solved board. */
type Props = { start?: Grid; anchor?: number; marked?: number[] };

/** A board that is played by macro moves alone. */
export function MacroPad({ start = solved, anchor, marked = [] }: Props): JSX.Element {
  const entry = useEntry(macrosField, '');
  const macros = entry.value;
  const board = playMacros(start, macros);
  const writing = (next: Macro[]) => (): void => entry.setText(writeMacros(next));
  const markedLook: Look = (tile) => (marked.includes(tile) ? { tone: 'current', strong: true } : undefined);
  return (
    <div class="stack">
      <Entry entry={entry} />
      <BoardAndRing board={board} macro={macros.at(-1)} look={anchor ? chainLook(board, anchor) : markedLook} />
      <div class="buttons keys">
        {keys.map((macro) => (
          <Button key={writeMacro(macro)} primary onPress={writing(appended(macros, macro))}>
            {writeMacro(macro)}
          </Button>
        ))}
        <span class="buttons">
          <Button onPress={macros.length > 0 && writing(macros.slice(0, -1))}>Undo</Button>
          <Button onPress={entry.text !== '' && writing([])}>Start again</Button>
        </span>
      </div>
      <p class="sentence short" aria-live="polite">
        {anchor
          ? sayProgress(board, anchor)
          : sayNetEffect(cyclesOf(Array.from(board.cells).slice(0, 15)), macros.length)}
      </p>
    </div>
  );
}
