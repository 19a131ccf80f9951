import { sum } from '../../src/core/math/sum.ts';
import { median, type Row } from '../Row.ts';
import { chapters } from './chapters.ts';
import { scriptBudget, scriptsOf } from './scriptsOf.ts';
import { withBook } from './withBook.ts';

export function weight(): Promise<Row[]> {
  return withBook(async ({ visit }) => {
    const weights: { address: string; kilobytes: number }[] = [];
    for (const address of chapters()) {
      const scripts = await visit('about:blank', (page) => scriptsOf(page, address));
      weights.push({ address, kilobytes: sum(scripts.map(({ gzipped }) => gzipped)) / 1000 });
    }
    const [heaviest] = weights.toSorted((a, b) => b.kilobytes - a.kilobytes);
    const usual = median(weights.map(({ kilobytes }) => kilobytes));
    return [
      {
        work: 'JavaScript of the heaviest chapter, every figure and exercise live, gzipped',
        figure: heaviest.kilobytes,
        unit: 'kB',
        target: { atMost: scriptBudget / 1000 },
        detail: `${heaviest.address}; the median of ${weights.length} chapters is ${usual.toFixed(1)} kB`,
      },
    ];
  });
}
