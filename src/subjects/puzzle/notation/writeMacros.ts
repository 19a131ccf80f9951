import type { Macro } from '../math/loop/macros.ts';

export function writeMacro({ name, turns }: Macro): string {
  return `${name}${turns < 0 ? '−' : '+'}${name === 'A' ? Math.abs(turns) : ''}`;
}

/** Macro moves as text that their reader takes back: "A+7 B− A−7". */
export function writeMacros(macros: Macro[]): string {
  return macros.map(writeMacro).join(' ');
}
