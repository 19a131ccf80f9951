import type { TextProblem } from '../../../core/notation/reading.ts';
import { counted, listed, numeral } from '../../../core/words/phrases.ts';
import type { Remark } from '../../../core/words/remark.ts';
import { sayTextProblem } from '../../../core/words/sayText.ts';
import { script } from '../../../core/words/script.ts';
import { sayPermutationProblem } from '../../permutation/words/check.ts';
import { mostPoints } from '../math/element.ts';
import { type Group, type Membership, mostGenerators } from '../math/Group.ts';
import { longestWord } from '../math/WordTable.ts';
import type { GeneratorsProblem } from '../notation/readGenerators.ts';
import { writeWord } from '../notation/writeWord.ts';

export const sayGroupLimit = `A group may have up to ${mostGenerators} generators, which act on up to ${mostPoints} consecutive numbers.`;

export const sayWordTooLong = `It is in the group, but no word of up to ${numeral(longestWord)} letters was found for it.`;

export function sayGeneratorsProblem(problem: TextProblem | GeneratorsProblem): string {
  if (problem.kind === 'sameName') return `Two generators are both named ${problem.name}. Give each a name of its own.`;
  if (problem.kind === 'unreadGenerator')
    return `Generator ${problem.name} cannot be read. ${sayPermutationProblem(problem.cause)}`;
  return sayTextProblem(problem, `This is too large. ${sayGroupLimit}`);
}

/** The group is named by the points that it moves, since cycles do not show which others the writer has in mind. */
export function sayGroupVerdict(group: Group, names: string[]): string {
  const subject = names.length > 4 ? `The ${names.length} permutations` : listed(names);
  const generate = `${subject} ${names.length === 1 ? 'generates' : 'generate'}`;
  const degree = group.moved.length;
  if (degree === 0) return `${generate} the trivial group, of order 1.`;
  if (group.isSymmetric(degree))
    return `${generate} the symmetric group S${script('_', degree)}, of order ${degree}! = ${numeral(group.order)}.`;
  if (group.isAlternating(degree))
    return `${generate} the alternating group A${script('_', degree)}, of order ${degree}!/2 = ${numeral(group.order)}.`;
  return `${generate} a group of order ${numeral(group.order)}. It is neither the symmetric nor the alternating group on the ${degree} points that it moves.`;
}

export function sayMembership({ kind }: Membership): string {
  return kind === 'outside' ? 'The element is not in it.' : 'The element is in it.';
}

export function sayGroupFacts({ order, orbits }: Group): Remark[] {
  const [moved, fixed] = [orbits.filter(({ length }) => length > 1), orbits.filter(({ length }) => length === 1)];
  const sayOrbit = (orbit: number[]): string => {
    const [first, last] = [orbit[0], orbit[orbit.length - 1]];
    return `{${(orbit.length > 4 && last - first < orbit.length ? [first, '…', last] : orbit).join(', ')}}`;
  };
  const transitive = orbits.length === 1 ? ', so the group is transitive' : '';
  return [
    { label: 'Order', text: numeral(order) },
    ...(moved.length > 0 ? [{ label: 'Orbits', text: moved.map(sayOrbit).join(', ') + transitive }] : []),
    ...(fixed.length > 0 ? [{ label: 'Fixed', text: fixed.join(', ') }] : []),
  ];
}

export function sayWord(membership: Membership, names: string[]): Remark[] {
  if (membership.kind === 'outside') return [];
  if (membership.kind !== 'word') return [{ label: 'Word', text: sayWordTooLong }];
  const { word } = membership;
  if (word.length === 0) return [{ label: 'Word', text: 'The element is the identity, whose word is empty.' }];
  return [
    { label: 'Word', text: writeWord(word, names) },
    {
      label: 'Length',
      text: `${counted(word.length, 'letter')}, of which the rightmost acts first. There may be a shorter word.`,
    },
  ];
}
