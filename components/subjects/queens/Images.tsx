import type { JSX } from 'preact';
import * as v from 'valibot';
import { type Cell, sameCell } from '../../../src/core/math/grid.ts';
import { type Symmetry, symmetriesOf } from '../../../src/core/math/symmetry.ts';
import { imageUnder } from '../../../src/subjects/queens/math/images.ts';
import { columnsOf, fromColumns } from '../../../src/subjects/queens/math/placement.ts';
import { sayImage, shortNames } from '../../../src/subjects/queens/words/symmetry.ts';
import type { Face } from '../../kit/board/Board.tsx';
import { Panel } from '../../kit/board/Panel.tsx';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Entry } from '../../kit/controls/Entry.tsx';
import { useEntry } from '../../kit/controls/useEntry.ts';
import { useLinked } from '../../kit/share/useLinked.ts';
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
  const solution = fromColumns(entry.value);
  const symmetries = symmetriesOf(solution);
  const [chosen, choose] = useLinked('symmetry', 'identity', v.picklist(symmetries));
  const images = symmetries.map((symmetry) => {
    const placement = imageUnder(symmetry, solution);
    return { symmetry, placement, columns: columnsOf(placement) };
  });
  const different = [...new Set(images.map(({ columns }) => columns.join()))];
  const letterOf = (columns: number[]): string => 'ABCDEFGH'[different.indexOf(columns.join())];
  const shown = images.find(({ symmetry }) => symmetry === chosen) ?? images[0];
  const markOf = (cell: Cell): Face => (sameCell(cell, shown.placement.queens[0]) ? { tone: 'attention' } : {});

  function nameOf(symmetry: Symmetry): JSX.Element {
    const { columns } = images[symmetries.indexOf(symmetry)];
    return (
      <>
        {shortNames[symmetry]}
        <svg viewBox="-.51 -.51 1.02 1.02" aria-hidden="true">
          <Thumbnail columns={columns} />
        </svg>
        <b>{letterOf(columns)}</b>
      </>
    );
  }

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
          <Choice among={symmetries} chosen={chosen} onChoose={choose} nameOf={nameOf} />
        </div>
      </div>
      <p class="sentence" aria-live="polite">
        {sayImage(chosen, shown.columns, letterOf(shown.columns) === 'A', different.length)}
      </p>
    </div>
  );
}
