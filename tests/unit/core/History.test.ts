import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { History } from '../../../src/core/storage/History.ts';
import { holds } from '../seeded.ts';

/** One text with a history. `text` may also be set from outside, as by another tab. */
function editor() {
  const box = { text: '', now: 0, history: new History() };
  const target = { get: () => box.text, set: (_, text) => Object.assign(box, { text }) };
  return Object.assign(box, {
    type(after, pause = 10) {
      box.now += pause;
      box.history.record({ scope: 'a', name: '', before: box.text, after, deed: 'typing', at: box.now });
      box.text = after;
    },
    undo: () => box.history.done.length > 0 && box.history.undo(box.history.done.at(-1), target) && box.text,
    redo: () => box.history.undone.length > 0 && box.history.redo(box.history.undone.at(-1), target) && box.text,
  });
}

test('a run of typing is one step, and a pause, a deletion or a replacement begins another', () => {
  const box = editor();
  for (const text of ['a', 'ab', 'abc', 'ab', 'a', 'x', 'xy']) box.type(text);
  box.type('xyz', 5000);
  expect([box.undo(), box.undo(), box.undo(), box.undo(), box.undo(), box.undo()]).toEqual([
    'xy',
    'x',
    'a',
    'abc',
    '',
    false,
  ]);
  expect([box.redo(), box.redo()]).toEqual(['abc', 'a']);
});

test('whatever was typed, in this tab or over it from another, stays within reach of Undo and Redo', () => {
  const acts = fc.array(fc.constantFrom('replace', 'append', 'undo', 'redo', 'overwrite', 'reload'), { maxLength: 14 });
  holds(
    fc.property(acts, (run) => {
      const box = editor();
      const typed = [];
      for (const [index, act] of run.entries()) {
        if (act === 'replace' || act === 'append') {
          typed.push(`<${index}>`);
          box.type((act === 'append' ? box.text : '') + typed.at(-1));
        } else if (act === 'overwrite') box.text = 'other';
        else if (act === 'reload') box.history = new History(JSON.parse(JSON.stringify(box.history.latest(1e6))));
        else box[act]();
      }
      const seen = [box.text];
      while (box.redo() !== false) seen.push(box.text);
      while (box.undo() !== false) seen.push(box.text);
      expect(typed.filter((word) => !seen.join().includes(word))).toEqual([]);
    }),
    2000,
  );
});

test('the oldest changes are the ones that a full history leaves out', () => {
  const box = editor();
  for (const letter of 'abcdef') box.type(letter.repeat(100));
  expect(box.history.latest(600).done.map(({ after }) => after[0])).toEqual(['e', 'f']);
});
