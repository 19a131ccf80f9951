import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Cell, sameCell } from '../../src/math/grid.ts';
import { imageUnder } from '../../src/math/queens/images.ts';
import { columnsOf, fromColumns } from '../../src/math/queens/placement.ts';
import { type Symmetry, symmetriesOf } from '../../src/math/symmetry.ts';
import { sayImage, shortNames } from '../../src/words/queens/symmetry.ts';
import type { Face } from '../board/Board.tsx';
import { Panel } from '../board/Panel.tsx';
import { Button } from '../player/Button.tsx';
import { Entry } from '../player/Entry.tsx';
import { useEntry } from '../player/useEntry.ts';
import { isOneOf } from '../share/accept.ts';
import { Linked } from '../share/Linked.tsx';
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
