import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { seal, unseal } from '../../../src/core/storage/format.ts';
import { pack, unpack } from '../../../src/core/storage/link.ts';
import { Shelf } from '../../../src/core/storage/Shelf.ts';
import { holds } from '../seeded.ts';
import { storageOf } from './storageOf.ts';

const note = { name: 'note', schema: v.string() };
const notes = { name: 'note', schema: v.array(v.string()), migrations: [(text) => [text]] };

test('an old version is migrated, and a newer, foreign or damaged one is named', () => {
  expect(unseal(notes, seal(note, 'hello'))).toEqual({ ok: true, data: ['hello'] });
  expect(unseal(note, seal(notes, ['hello'])).problem).toBe('newer');
  expect(unseal(note, seal({ ...note, name: 'other' }, 'hello')).problem).toBe('foreign');
  expect(unseal(note, seal(note, 7)).problem).toBe('damaged');
  expect(unseal(note, seal(note, 'hello').slice(0, -2)).problem).toBe('damaged');
});

test('two tabs add to one record without loss', () => {
  const storage = storageOf();
  const [first, second] = [1, 2].map(() => new Shelf(notes, () => storage));
  for (const [shelf, text] of [
    [first, 'a'],
    [second, 'b'],
    [first, 'c'],
  ])
    shelf.update('x', (old = []) => [...old, text]);
  expect(second.read('x')).toEqual({ data: ['a', 'b', 'c'] });
  expect(second.ids()).toEqual(['x']);
});

test.each([
  ['unreadable', '{"form'],
  ['newer', seal(notes, ['later'])],
])('%s storage is left as it is', (problem, text) => {
  const storage = storageOf();
  storage.setItem('permutarium/note/x', text);
  const shelf = new Shelf(note, () => storage);
  shelf.update('x', () => 'mine');
  expect(shelf.read('x')).toEqual({ data: 'mine', problem });
  shelf.update('x', () => undefined);
  expect([...storage.items.values()]).toEqual([text]);
});

test('work goes on in memory when storage is full or blocked', () => {
  const storage = storageOf(70);
  const shelf = new Shelf(note, () => storage);
  shelf.update('x', () => 'short');
  expect(shelf.update('x', (old) => old.repeat(9))).toEqual({ data: 'short'.repeat(9), problem: 'full' });
  expect(new Shelf(note, () => storage).read('x')).toEqual({ data: 'short' });

  const blocked = new Shelf(note, () => {
    throw new Error('denied');
  });
  blocked.update('x', () => 'mine');
  expect([blocked.ids(), blocked.read('x')]).toEqual([['x'], { data: 'mine', problem: 'blocked' }]);
});

test('a link gives back its data, and a spoilt link never gives other data', () =>
  holds(
    fc.property(fc.string({ unit: 'grapheme' }), fc.nat(), (text, seed) => {
      const packed = pack(note, text);
      expect(unpack(note, packed)).toEqual({ ok: true, data: text });
      const place = seed % packed.length;
      for (const spoilt of [packed.slice(0, place), `${packed.slice(0, place)}A${packed.slice(place + 1)}`]) {
        expect(unpack(note, spoilt).data ?? text).toBe(text);
      }
    }),
  ));
