import { script } from '../../../core/words/script.ts';

/** A word in the generators' names, with each run of one letter as a power: a b⁻¹ a². */
export function writeWord(word: number[], names: string[]): string {
  const runs: [letter: number, length: number][] = [];
  for (const letter of word) {
    const last = runs.at(-1);
    if (last?.[0] === letter) last[1]++;
    else runs.push([letter, 1]);
  }
  const written = runs.map(([letter, length]) => {
    const power = Math.sign(letter) * length;
    return names[Math.abs(letter) - 1] + (power === 1 ? '' : script('^', power));
  });
  return written.join(' ');
}
