import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { cellOf } from '../../../../src/core/math/grid.ts';
import { atMost } from '../../../../src/core/math/steps.ts';
import { capitalised, numeral } from '../../../../src/core/words/phrases.ts';
import { sayCell } from '../../../../src/core/words/sayPlaces.ts';
import { type FillStep, fill } from '../../../../src/subjects/queens/math/general/fill.steps.ts';
import listing from '../../../../src/subjects/queens/math/general/fill.steps.ts?listing';
import {
  magicPuzzle,
  type Puzzle,
  picks,
  queensPuzzle,
  sudokuPuzzle,
} from '../../../../src/subjects/queens/math/general/puzzles.ts';
import { sayFillStep } from '../../../../src/subjects/queens/words/general.ts';
import { Readouts } from '../../../kit/board/Readouts.tsx';
import { Choice } from '../../../kit/controls/Choice.tsx';
import type { Field, Reading } from '../../../kit/controls/field.ts';
import { numberField } from '../../../kit/controls/numberField.ts';
import { type Animation, type Opening, Player, type Scene } from '../../../kit/player/Player.tsx';
import { useLinked } from '../../../kit/share/useLinked.ts';
import { QueensBoard } from '../QueensBoard.tsx';
import { BlanksBoard } from './BlanksBoard.tsx';
import { partialMagicField, sudokuField } from './fields.ts';

type Posed = { sort: 'queens' | 'sudoku' | 'magic'; puzzle: Puzzle };
type State = { values: number[]; placed: number; steps: number };

const mostSteps = 20_000;
const rules = ['first', 'fewest'] as const;
const queensField = numberField({ label: 'Queens', least: 1, most: 20 });

function posed<Value>(sort: Posed['sort'], reading: Reading<Value>, pose: (value: Value) => Puzzle): Reading<Posed> {
  return reading.ok ? { ...reading, value: { sort, puzzle: pose(reading.value) } } : reading;
}

function fieldWith(examples: Record<string, string>): Field<Posed> {
  return {
    label: 'Puzzle',
    hint: 'Write queens and a number up to 20, or sudoku or magic and its cells',
    presets: Object.entries(examples).map(([name, text]) => ({ name, text: () => text })),
    read(text) {
      const [word = ''] = /queens|sudoku|magic/i.exec(text) ?? [];
      const [sort, rest] = [word.toLowerCase(), text.replace(word, '').replace(':', '')];
      if (sort === 'queens') return posed(sort, queensField.read(rest), queensPuzzle);
      if (sort === 'sudoku') return posed(sort, sudokuField.read(rest), sudokuPuzzle);
      if (sort === 'magic') return posed(sort, partialMagicField.read(rest), magicPuzzle);
      return { ok: false, message: 'Begin with the word queens, sudoku or magic.' };
    },
  };
}

function View({
  input: { sort, puzzle },
  state: { values, placed },
  step,
}: Scene<Posed, FillStep, State>): JSX.Element {
  const lit = step && 'blank' in step ? step.blank : -1;
  const tone = step?.label === 'stuck' ? 'conflict' : 'current';
  const n = values.length;
  const queens = values.flatMap((column, row) => (column ? [{ row: row + 1, column }] : []));
  return (
    <div class="stack">
      {sort === 'queens' ? (
        <QueensBoard
          label="The queens"
          placement={{ rows: n, columns: n, queens }}
          cellSize={Math.min(2.6, 20 / n)}
          toneOf={({ row }) => (row === lit + 1 ? tone : undefined)}
          face={({ row }) => (row === lit + 1 && step?.label === 'stuck' ? { tone, text: '×' } : {})}
        />
      ) : (
        <BlanksBoard puzzle={puzzle} values={values} isSudoku={sort === 'sudoku'} lit={lit} tone={tone} />
      )}
      <Readouts
        of={[
          { name: 'Values written', value: numeral(placed) },
          { name: 'Blanks left', value: values.filter((value) => value === 0).length },
        ]}
      />
    </div>
  );
}

function* toFirstSolution(steps: Iterable<FillStep>): Generator<FillStep, void> {
  for (const step of steps) {
    yield step;
    if (step.label === 'solution') return;
  }
}

function say({
  input: { sort },
  state: { values, placed, steps },
  step,
  atEnd,
}: Scene<Posed, FillStep, State>): string {
  const n = Math.sqrt(values.length);
  const nameOf = (blank: number): string =>
    sort === 'queens' ? `Row ${blank + 1}` : capitalised(sayCell(cellOf({ rows: n, columns: n }, blank)));
  return sayFillStep(step, nameOf, placed, atEnd ? (steps === mostSteps ? 'cut' : 'exhausted') : undefined);
}

/** One search for queens, sudoku and magic squares, as far as its first solution. */
export function OneTemplate({
  examples,
  rule: first,
  ...opening
}: Opening & { examples: Record<string, string>; rule: (typeof rules)[number] }): JSX.Element {
  const [rule, choose] = useLinked('rule', first, v.picklist(rules));
  const animation = useMemo(
    (): Animation<Posed, FillStep, State> => ({
      field: fieldWith(examples),
      run: ({ puzzle }) => atMost(mostSteps, toFirstSolution(fill(puzzle, picks[rule]))),
      listing,
      start: ({ puzzle }) => ({ values: puzzle.start, placed: 0, steps: 0 }),
      apply: ({ placed, steps }, { label, values }) => ({
        values,
        placed: placed + Number(label === 'place'),
        steps: steps + 1,
      }),
      View,
      say,
      landmarks: [{ name: 'Next dead end', test: ({ label }) => label === 'stuck' }],
    }),
    [rule],
  );
  return (
    <Player animation={animation} {...opening}>
      <Choice
        among={rules}
        chosen={rule}
        onChoose={choose}
        nameOf={(each) => (each === 'first' ? 'First blank' : 'Fewest choices')}
      />
    </Player>
  );
}
