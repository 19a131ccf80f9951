import type { JSX } from 'preact';
import { type Cell, type Grid, indexOf, sameCell } from '../../../../src/core/math/grid.ts';
import { cellsOnLine } from '../../../../src/core/math/lines.ts';
import { range } from '../../../../src/core/math/range.ts';
import { numeral } from '../../../../src/core/words/phrases.ts';
import { type SearchStep, searchThree } from '../../../../src/subjects/magic/math/searchThree.steps.ts';
import listing from '../../../../src/subjects/magic/math/searchThree.steps.ts?listing';
import { saySearchEnd, saySearchStart, saySearchStep } from '../../../../src/subjects/magic/words/searchThree.ts';
import { Band } from '../../../kit/board/Band.tsx';
import { Board, type Face } from '../../../kit/board/Board.tsx';
import { Panel } from '../../../kit/board/Panel.tsx';
import { numberField } from '../../../kit/controls/numberField.ts';
import { type Animation, type Opening, Player, type Scene } from '../../../kit/player/Player.tsx';
import './definition.css';

/** `written` is the numbers so far, in reading order. */
type State = { written: number[]; wentBack: boolean; found: Grid[] };

const shape = { rows: 3, columns: 3 };

function View({ state: { written, found }, step }: Scene<number, SearchStep, State>): JSX.Element {
  const fails = step?.label === 'stuck' || step?.label === 'clash';
  const line = step && 'line' in step && cellsOnLine(step.line, 3);

  function face(cell: Cell): Face {
    const number = written.at(indexOf(shape, cell));
    if (!step || number === undefined) return {};
    const text = numeral(number);
    if (step.label === 'found') return { text, tone: 'holds' };
    if (!sameCell(cell, step.cell)) return { text };
    return fails ? { text: `${text}?`, tone: 'conflict' } : { text, tone: 'current', strong: true };
  }

  return (
    <div class="stack">
      <Board shape={shape} label="The square so far" face={face} cellSize={3.4} digits={3}>
        {line && <Band from={line[0]} to={line[2]} tone={fails ? 'conflict' : 'holds'} />}
      </Board>
      <Panel title={`Found so far: ${found.length}`}>
        <div class="gallery">
          {range(0, 7).map((index) => (
            <div key={index} class={found[index] ? undefined : 'vacant'} aria-hidden={!found[index]}>
              <Board
                shape={shape}
                label={`Square ${index + 1}`}
                face={(cell) => ({ text: found[index]?.cells[indexOf(shape, cell)] })}
                cellSize={1.6}
              />
            </div>
          ))}
        </div>
      </Panel>
    </div>
  );
}

const animation: Animation<number, SearchStep, State> = {
  field: numberField({ label: 'Line sum', least: 6, most: 24 }),
  run: (target) => searchThree(target),
  listing,
  start: () => ({ written: [], wentBack: false, found: [] }),
  apply({ written, found }, step) {
    if (step.label === 'found') return { written, wentBack: false, found: [...found, { ...shape, cells: written }] };
    const index = indexOf(shape, step.cell);
    return { written: [...written.slice(0, index), step.number], wentBack: index < written.length, found };
  },
  View,
  say({ input: target, state, step, atEnd }) {
    if (!step) return saySearchStart(target);
    return `${saySearchStep(step, target, state.wentBack)} ${atEnd ? saySearchEnd(state.found.length) : ''}`;
  },
  landmarks: [{ name: 'Next square', test: ({ label }) => label === 'found' }],
};

export function SearchThree(opening: Opening): JSX.Element {
  return <Player animation={animation} {...opening} />;
}
