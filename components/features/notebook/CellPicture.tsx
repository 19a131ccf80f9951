import type { JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import type { Picture } from '../../../src/core/picture/picture.ts';
import { cannotDraw } from '../../../src/features/notebook/words/pictures.ts';
import type { Drawings } from '../../kit/board/drawing.ts';
import { Panel } from '../../kit/board/Panel.tsx';
import { PictureView } from '../picture/PictureView.tsx';
import { figures, replays } from '../subjects/players.ts';
import { basisOf, hasMoves } from './basisOf.ts';
import { Formula } from './Formula.tsx';
import { PlotView } from './PlotView.tsx';
import { StepsView } from './StepsView.tsx';
import { TableView } from './TableView.tsx';

const cellDrawings: Drawings = {
  table: ({ picture }) => <TableView {...picture} />,
  tex: ({ picture }) => <Formula tex={picture.tex} display />,
  plot: ({ picture }) => <PlotView {...picture} />,
  steps: ({ picture }) => <StepsView {...picture} View={Drawn} />,
  played({ picture: { algorithm, input } }) {
    const Figure = figures.get(algorithm);
    return Figure ? <Figure key={input} input={input} /> : <p class="notice">{cannotDraw}</p>;
  },
  panels: ({ picture: { panels } }) => (
    <div class="panels">
      {panels.map(({ title, picture }, index) => (
        <Panel key={index} title={title} basis={panels.length > 4 ? 10 : basisOf(picture)}>
          <Drawn picture={picture} />
        </Panel>
      ))}
    </div>
  ),
};

function Drawn({ picture }: { picture: Picture }): JSX.Element {
  return <PictureView picture={picture} setting="cell" more={hasMoves(picture) ? replays : cellDrawings} />;
}

/** What a cell showed. A picture that passes the schema may still make no sense, and must not break the page. */
export function CellPicture({ picture }: { picture: Picture }): JSX.Element {
  const [error, reset] = useErrorBoundary();
  useLayoutEffect(() => error && reset(), [picture]);
  return error ? <p class="notice">{cannotDraw}</p> : <Drawn picture={picture} />;
}
