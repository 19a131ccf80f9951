import { upTo } from '../../../brute.ts';

const turned = (columns) => upTo(columns.length).map((row) => columns.length - columns.indexOf(row));

const turnsOf = (columns) =>
  [columns, turned(columns), turned(turned(columns)), turned(turned(turned(columns)))].map(String);

function sorted({ given, options }) {
  const among = (boards) => [...'ABCDE'].filter((_, index) => boards.includes(String(options[index])));
  const turns = among(turnsOf(given));
  return { turns, members: among([...turnsOf(given), ...turnsOf(given.toReversed())]) };
}

export function slips(instance) {
  const { turns, members } = sorted(instance);
  return {
    anotherClass: 'a, b, c, d and e',
    missedATurn: turns.length > 0 ? members.filter((name) => name !== turns[0]).join('') : undefined,
    missedAReflection: turns.length < members.length ? turns.join(' ') || 'none' : undefined,
  };
}

export function candidates(instance) {
  const subsets = upTo(31).map((bits) => [...'ABCDE'].filter((_, index) => bits & (1 << index)).join(' '));
  return subsets.map((text) => [text, text === sorted(instance).members.join(' ')]);
}

export const [size, seeds] = [7, 20];
