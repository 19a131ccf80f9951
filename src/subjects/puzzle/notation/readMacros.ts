import { excerpt } from '../../../core/notation/reading.ts';
import type { Macro } from '../math/loop/macros.ts';

/** The loop method never needs more. */
export const mostMacros = 100;

export type MacrosProblem = { kind: 'tooManyMacros' } | { kind: 'notMacro' | 'badTurns'; text: string };

export type MacrosReading = { ok: true; value: Macro[] } | { ok: false; problem: MacrosProblem };

/** Reads moves such as "A+7 B− A−7". A missing sign is +, and a missing number is 1. No text is no moves. */
export function readMacros(text: string): MacrosReading {
  const plain = text
    .normalize('NFKC')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/(?<=[AB])[\^_]?[({]([-+]? ?\d*)[)}]|(?<=[AB])[\^_]([-+]?\d+|[-+])/gi, '$1$2')
    .replace(/\b(?:then|and)\b|(?<!^)[·→](?!$)/gi, ' ');
  const macros: Macro[] = [];
  // A lone minus between spaces might be a dash, and a number after a space a total.
  const word = /([AB])(?: ?(\+|(?<! )-|-(?! [AB])))?((?<=[-+]) ?\d+(?:\.\d+)?|\d+(?:\.\d+)?)?|[^\s,;.]+/gi;
  for (const [written, letter, sign, count] of plain.matchAll(word)) {
    if (!letter) return { ok: false, problem: { kind: 'notMacro', text: excerpt(written) } };
    const name = letter.toUpperCase() === 'A' ? 'A' : 'B';
    const turns = Number(count || 1);
    if (!Number.isInteger(turns) || turns < 1 || turns > (name === 'A' ? 15 : 1)) {
      return { ok: false, problem: { kind: 'badTurns', text: excerpt(written.trim()) } };
    }
    macros.push({ name, turns: sign === '-' ? -turns : turns });
    if (macros.length > mostMacros) return { ok: false, problem: { kind: 'tooManyMacros' } };
  }
  return { ok: true, value: macros };
}
