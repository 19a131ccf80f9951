import { expect, test } from 'vitest';
import { namesMoreThan } from '../../../src/core/notation/namesMoreThan.ts';
import { upTo } from '../brute.ts';

const forms = {
  cycles: (row) => row.map((k) => `(${k} ${row[0]})`).join(''),
  arrows: (row) => row.map((k) => `${k}->${k}`).join(', '),
  'nested lists': (row) => JSON.stringify([row, row]),
  'decimals under a title': (row) => `Homework of 2026\n\n${row.map((k) => `${k}.0`).join(' ')}`,
};

test.each(Object.entries(forms))('%s pass at the limit and not past it', (_name, write) => {
  expect([50, 51].map((n) => namesMoreThan(write(upTo(n)), 50))).toEqual([false, true]);
});
