const alphabet = (plain: string, small: string): Map<string, string> =>
  new Map([...plain].map((character, index) => [character, [...small][index]]));

const scripts = {
  '^': alphabet('0123456789+−-ijkmn′∗∘', '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻ⁱʲᵏᵐⁿ′*°'),
  _: alphabet('0123456789+−-ijkmn', '₀₁₂₃₄₅₆₇₈₉₊₋₋ᵢⱼₖₘₙ'),
};

/** In brackets, unless it is one word or number. */
export const bracketed = (text: string): string => (/^[\p{L}\p{N}!]+$/u.test(text) ? text : `(${text})`);

/** A superscript or a subscript in plain text: in small characters where there are such, and otherwise after its mark. */
export function script(mark: keyof typeof scripts, text: string | number): string {
  const small = [...String(text).replaceAll(' ', '')].map((character) => scripts[mark].get(character));
  return small.includes(undefined) ? mark + bracketed(String(text)) : small.join('');
}
