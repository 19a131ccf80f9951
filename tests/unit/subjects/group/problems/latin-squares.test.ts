import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { upTo } from '../../../brute.ts';

const turns = [
  [1, 2, 3, 4, 5, 6],
  [1, 7, 3, 8, 9, 10],
].flatMap((ring) => [ring, ring.toReversed()]);

const turned = (ring, place) => (ring.includes(place) ? ring[(ring.indexOf(place) + 1) % 6] : place);

/** Every way to stand five beads on the ten places: where each turn takes it, and the order in which they stand. */
function halves() {
  const all = upTo(5).reduce(
    (lists) => lists.flatMap((list) => upTo(10).flatMap((place) => (list.includes(place) ? [] : [[...list, place]]))),
    [[]],
  );
  const indices = new Map(all.map((list, index) => [`${list}`, index]));
  const rankOf = (list) =>
    list.reduce((rank, place, k) => rank * (5 - k) + list.slice(k).filter((later) => later < place).length, 0);
  return {
    indexOf: (list) => indices.get(`${list}`),
    after: turns.map((ring) => Int32Array.from(all, (list) => indices.get(`${list.map((at) => turned(ring, at))}`))),
    order: Int32Array.from(all, rankOf),
  };
}

test('the Hungarian rings have the furthest positions that the project states', () => {
  // A position is its two halves. The first leaves five places for the second, of which only the order is news.
  const { indexOf, after, order } = halves();
  const seen = new Uint8Array(order.length * 120);
  const counts = [];
  let level = [indexOf(upTo(5)), indexOf(upTo(5, 6))];
  seen[120 * level[0] + order[level[1]]] = 1;
  while (level.length > 0) {
    counts.push(level.length / 2);
    const next = [];
    for (const to of after) {
      for (let at = 0; at < level.length; at += 2) {
        const position = 120 * to[level[at]] + order[to[level[at + 1]]];
        if (seen[position]) continue;
        seen[position] = 1;
        next.push(to[level[at]], to[level[at + 1]]);
      }
    }
    level = next;
  }
  expect(counts.reduce((total, count) => total + count)).toBe(3_628_800);
  const stated = /The greatest distance is (\d+), and (\d+) positions lie there/.exec(
    readFileSync('content/further/latin-squares.mdx', 'utf8'),
  );
  expect(stated.slice(1).map(Number)).toEqual([counts.length - 1, counts.at(-1)]);
});
