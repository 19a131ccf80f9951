import { expect, test } from 'vitest';
import { aspects } from '../../../../src/features/notebook/aspects.ts';
import { newCell, newNotebook } from '../../../../src/features/notebook/ipynb/notebook.ts';
import { isStale } from '../../../../src/features/notebook/ipynb/staleOutputs.ts';

const ran = {
  ...newCell('code', '1 + 1', 'b'),
  execution_count: 1,
  outputs: [{ output_type: 'stream', name: 'stdout', text: '2' }],
};
const notebook = newNotebook('Mine', [newCell('markdown', 'text', 'a'), ran, newCell('code', '', 'c')]);

test.each([
  ['title', '', 'Other'],
  ['source', 'b', '2 + 2'],
  ['source', 'deleted', '3 + 3'],
  ['place', 'a', 2],
  ['cell', 'b', null],
  ['cell', 'd', { place: 1, cell: newCell('code', '', 'd') }],
  ['outputs', '', []],
])('the %s %s is set, and set back', (name, id, value) => {
  const { get, set } = aspects[name];
  const changed = set(notebook, id, value);
  expect(get(changed, id)).toEqual(value);
  expect(set(changed, id, get(notebook, id))).toEqual(notebook);
});

test('outputs are stale for as long as the code is not that which gave them', () => {
  const typed = (...sources) => sources.reduce((now, source) => aspects.source.set(now, 'b', source), notebook);
  expect([typed('1'), typed('1', '12'), typed('1', '1 + 1')].map(({ cells }) => isStale(cells[1]))).toEqual([
    true,
    true,
    false,
  ]);
});
