import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readIpynb, writeIpynb } from '../../../../src/features/notebook/ipynb/file.ts';
import {
  foreignLanguageOf,
  newCell,
  newNotebook,
  notebookLimits,
} from '../../../../src/features/notebook/ipynb/notebook.ts';
import { holds } from '../../seeded.ts';

const python = readFileSync('tests/known/python.ipynb', 'utf8');

test('any text comes back unchanged', () => {
  const text = fc.string({ unit: fc.constantFrom('\n', '\r', 'a', ' ', '"', '\\', '∘', '😀') });
  const cell = fc.tuple(fc.constantFrom('code', 'markdown'), text).map(([type, source]) => newCell(type, source));
  const property = fc.property(text, fc.array(cell), (title, cells) => {
    const notebook = newNotebook(title, cells);
    expect(readIpynb(writeIpynb(notebook))).toEqual({ ok: true, notebook });
  });
  holds(property);
});

test('another program’s notebook keeps its metadata, attachments and outputs, and gains ids', () => {
  const { notebook } = readIpynb(python);
  const [before, after] = [python, writeIpynb(notebook)].map((text) => JSON.parse(text));
  expect(after.metadata).toEqual(before.metadata);
  expect(after.cells[0]).toMatchObject(before.cells[0]);
  expect(after.cells[1].outputs.slice(1)).toEqual(before.cells[1].outputs.slice(1));
  expect(new Set(after.cells.map(({ id }) => id)).size).toBe(3);
  expect([foreignLanguageOf(notebook), foreignLanguageOf(newNotebook('', []))]).toEqual(['python', undefined]);
});

test('what cannot be opened is refused with its cause', () => {
  const holding = (cells) => JSON.stringify({ nbformat: 4, metadata: {}, cells });
  const refusals = {
    notJson: python.slice(0, 300),
    foreign: 'null',
    version: '{ "nbformat": 3, "worksheets": [] }',
    damaged: holding([{ cell_type: 'code', source: 5 }]),
    long: holding(Array(notebookLimits.cells + 1).fill(newCell('code'))),
    large: holding([newCell('code', 'x'.repeat(notebookLimits.bytes))]),
  };
  for (const [problem, text] of Object.entries(refusals)) expect(readIpynb(text).problem).toBe(problem);
  expect(readIpynb(refusals.damaged).where).toBe('cells.0.source');
});
