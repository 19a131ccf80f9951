import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { figureFormat } from '../../src/core/storage/figureLink.ts';
import { unpack } from '../../src/core/storage/link.ts';
import { test } from '../browser/book.ts';
import { excerpt } from '../browser/excerpt.ts';
import { clipboard, follow, linkOf, settled } from '../browser/links.ts';

test.use(clipboard);

/** A link to each figure, copied from the first release after its controls had been used. Never rewrite one. */
const released = readFileSync('tests/known/figure-links.txt', 'utf8').trim().split('\n');

const stateOf = (link) => Object.fromEntries(unpack(figureFormat, new URL(link).searchParams.get('s')).data.state);

for (const [address, links] of Map.groupBy(released, (link) => link.split('?')[0])) {
  test(`released links into ${address} open with all their state`, async ({ page, baseURL }) => {
    for (const link of links) {
      await excerpt(page, address, link.split('#')[1]);
      const figure = await follow(page, baseURL + link);
      await settled(figure);
      expect.soft(stateOf(await linkOf(figure)), link).toMatchObject(stateOf(baseURL + link));
    }
  });
}
