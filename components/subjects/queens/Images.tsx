import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Cell, sameCell } from '../../../src/core/math/grid.ts';
import { type Symmetry, symmetriesOf } from '../../../src/core/math/symmetry.ts';
import { imageUnder } from '../../../src/subjects/queens/math/images.ts';
import { columnsOf, fromColumns } from '../../../src/subjects/queens/math/placement.ts';
import { sayImage, shortNames } from '../../../src/subjects/queens/words/symmetry.ts';
import type { Face } from '../../kit/board/Board.tsx';
import { Panel } from '../../kit/board/Panel.tsx';
import { Button } from '../../kit/controls/Button.tsx';
import { Entry } from '../../kit/controls/Entry.tsx';
import { useEntry } from '../../kit/controls/useEntry.ts';
import { isOneOf } from '../../kit/share/accept.ts';
import { Linked } from '../../kit/share/Linked.tsx';
import { QueensBoard } from './QueensBoard.tsx';
import { queensField } from './queensField.ts';
import { Thumbnail } from './Thumbnail.tsx';
import './classes.css';

const field = queensField({
  label: 'Solution',
  most: 13,
  solution: true,
  presets: { 'Another eight': [3, 5, 2, 8, 1, 7, 4, 6], 'Five queens': [2, 5, 3, 1, 4] },
});

/** A solution under each of the eight symmetries. */
export function Images({ input }: { input: string }): JSX.Element {
  const entry = useEntry(field, input);
  const [chosen, choose] = useState<Symmetry>('identity');
  const solution = fromColumns(entry.value);
  const images = symmetriesOf(solution).map((symmetry) => {
    const placement = imageUnder(symmetry, solution);
    return { symmetry, placement, columns: columnsOf(placement) };
  });
  const different = [...new Set(images.map(({ columns }) => columns.join()))];
  const letterOf = (columns: number[]): string => 'ABCDEFGH'[different.indexOf(columns.join())];
  const shown = images.find(({ symmetry }) => symmetry === chosen) ?? images[0];
  const markOf = (cell: Cell): Face => (sameCell(cell, shown.placement.queens[0]) ? { tone: 'attention' } : {});

  return (
    <div class="stack">
      <Entry entry={entry} />
      <div class="panels images">
        <Panel basis={19}>
          <QueensBoard
            placement={shown.placement}
            label={shortNames[chosen]}
            cellSize={4}
            keyOf={(_, index) => index}
            toneOf={(queen) => markOf(queen).tone}
            face={markOf}
          />
        </Panel>
        <div class="gallery">
          {images.map(({ symmetry, columns }) => (
            <Button key={symmetry} pressed={symmetry === chosen} onPress={() => choose(symmetry)}>
              {shortNames[symmetry]}
              <svg viewBox="-.51 -.51 1.02 1.02" aria-hidden="true">
                <Thumbnail columns={columns} />
              </svg>
              <b>{letterOf(columns)}</b>
            </Button>
          ))}
        </div>
      </div>
      <Linked name="symmetry" value={chosen} accepts={isOneOf(symmetriesOf(solution))} onRestore={choose} />
      <p class="sentence" aria-live="polite">
        {sayImage(chosen, shown.columns, letterOf(shown.columns) === 'A', different.length)}
      </p>
    </div>
  );
}
