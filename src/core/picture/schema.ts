import * as v from 'valibot';
import { hasRepeats } from '../math/hasRepeats.ts';
import type { Picture } from './picture.ts';

/** The most that one picture may hold. */
export const pictureLimits = {
  side: 32,
  places: 40,
  moves: 20_000,
  tableRows: 1000,
  tableColumns: 30,
  text: 5000,
  series: 4,
  points: 2000,
  panels: 24,
  steps: 2000,
} as const;

const most = pictureLimits;

function listOf<Item extends v.GenericSchema>(item: Item, least: number, greatest: number, name: string) {
  const message = `A picture takes from ${least} to ${greatest} ${name}.`;
  return v.pipe(
    v.array(item, `Expected a list of ${name}.`),
    v.minLength(least, message),
    v.maxLength(greatest, message),
  );
}

const number = v.pipe(
  v.number(({ received }) => `Expected a number to draw, but found ${received}.`),
  v.finite(({ received }) => `${received} cannot be drawn.`),
);
const whole = v.pipe(
  number,
  v.safeInteger(({ received }) => `Expected a whole number, but found ${received}.`),
);
const text = v.pipe(v.string(), v.maxLength(most.text, `A text in a picture has at most ${most.text} characters.`));
const rows = v.pipe(
  listOf(listOf(number, 1, most.side, 'columns'), 1, most.side, 'rows'),
  v.check((all) => all.every((row) => row.length === all[0].length), 'The rows must all have one length.'),
);
const marked = v.array(whole);

const still = v.variant('drawing', [
  v.object({ drawing: v.literal('grid'), rows, marked }),
  v.object({
    drawing: v.literal('square'),
    rows: v.pipe(
      rows,
      v.check((all) => all.length === all[0]?.length, 'A square has as many rows as columns.'),
    ),
    marked,
  }),
  v.object({
    drawing: v.literal('puzzle'),
    rows: v.pipe(
      rows,
      v.check((all) => all.flat().includes(0), 'A puzzle has a blank, which is written 0.'),
    ),
    moves: v.pipe(
      v.string(),
      v.regex(/^[UDLR]*$/, 'Moves are written with the letters U, D, L and R.'),
      v.maxLength(most.moves, `A picture takes at most ${most.moves} moves.`),
    ),
  }),
  v.object({
    drawing: v.literal('queens'),
    columns: v.pipe(
      listOf(whole, 1, most.side, 'rows'),
      v.check((all) => all.every((column) => column >= 0 && column <= all.length), 'A queen stands off the board.'),
    ),
  }),
  v.object({
    drawing: v.literal('permutation'),
    oneLine: v.pipe(
      listOf(whole, 1, most.places, 'entries'),
      v.check(
        (all) => !hasRepeats(all) && Math.max(...all) - Math.min(...all) === all.length - 1,
        'A permutation holds each of a run of consecutive numbers once.',
      ),
    ),
  }),
  v.object({
    drawing: v.literal('table'),
    head: listOf(text, 1, most.tableColumns, 'columns'),
    rows: listOf(listOf(text, 1, most.tableColumns, 'columns'), 1, most.tableRows, 'rows'),
  }),
  v.object({ drawing: v.literal('tex'), tex: text }),
  v.object({
    drawing: v.literal('plot'),
    series: listOf(
      v.object({ name: text, points: listOf(v.tuple([number, number]), 1, most.points, 'points') }),
      1,
      most.series,
      'series',
    ),
    x: text,
    y: text,
    style: v.picklist(['lines', 'points', 'bars'], 'The style of a plot is "lines", "points" or "bars".'),
    log: v.boolean(),
  }),
]);

const panels = v.object({
  drawing: v.literal('panels'),
  panels: listOf(v.object({ title: text, picture: still }), 1, most.panels, 'panels'),
});

const steps = v.object({
  drawing: v.literal('steps'),
  frames: listOf(
    v.object({ show: v.optional(v.variant('drawing', [still, panels])), say: text }),
    1,
    most.steps,
    'steps',
  ),
  cut: v.boolean(),
});

const played = v.object({
  drawing: v.literal('played'),
  algorithm: v.pipe(v.string(), v.regex(/^[a-zA-Z]{1,40}$/)),
  input: v.pipe(v.string(), v.regex(/^\d[\d ]{0,40}$/)),
});

/** What a cell may draw. Pictures come out of the sandbox and out of files, so this is all that the page trusts. */
export const pictureSchema: v.GenericSchema<unknown, Picture> = v.variant('drawing', [still, panels, steps, played]);
