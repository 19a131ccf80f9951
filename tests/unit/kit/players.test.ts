import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { expect, test, vi } from 'vitest';
import { Trace } from '../../../components/kit/player/Trace.ts';
import { chapters } from '../../../src/build/chapters.ts';
import { upTo } from '../brute.ts';

// A figure is drawn with a Player that only notes what it was given.
const given = vi.hoisted(() => []);
vi.mock('../../../components/kit/player/Player.tsx', () => ({ Player: (props) => void given.push(props) }));

const players = [];
for (const { id: chapter } of chapters()) {
  const { default: figures } = await import(/* @vite-ignore */ `/content/${chapter}.mdx?figures`);
  for (const [id, View, props] of figures) {
    renderToString(h(View, props));
    players.push(...given.splice(0).map((player) => [`/${chapter}/#${id}`, player]));
  }
}

/** A longer run is drawn for this many steps from each end. Every step has its sentence checked. */
const longestDrawn = 400;

const isUnsound = (text) => /undefined|NaN|\[object/.test(text);

test('the players are found in the chapters', () => {
  expect(players.map(([address]) => address)).toContain('/magic/odd/#walk');
});

test.each(players)('%s has a sentence, a line and a picture for each step, either way', (_, player) => {
  const { field, run, start, apply, listing, View, say } = player.animation;
  const input = field.read(String(player.input)).value;
  const trace = new Trace(run(input), start(input), apply);
  trace.reach(Infinity);
  expect(trace.length).toBeGreaterThan(0);

  function seenAt(position) {
    const { state, step } = trace.at(position);
    const scene = { input, state, step, atEnd: position === trace.length };
    const [first, last] = listing.yields[step?.label] ?? [];
    const isDrawn = Math.min(position, trace.length - position) <= longestDrawn;
    return {
      sentence: say(scene),
      lit:
        step &&
        listing.lines
          .slice(first ?? 0, (last ?? -1) + 1)
          .flat()
          .map(([text]) => text)
          .join(''),
      picture: isDrawn ? renderToString(h(View, scene)) : '',
    };
  }
  const positions = upTo(trace.length + 1, 0);
  const forward = positions.map(seenAt);
  const isFaulty = ({ sentence, lit = 'yield', picture }) =>
    sentence.length < 10 || isUnsound(sentence) || isUnsound(picture) || !lit.includes('yield');
  expect(forward.find(isFaulty)).toBeUndefined();
  // Going back replays from a kept state, which a reducer that changed its argument would have spoilt.
  for (const position of positions.filter((at) => forward[at].picture).toReversed()) {
    expect(seenAt(position)).toEqual(forward[position]);
  }
});
