/** A MathML token, and the power to which it is raised. */
export type Token = { tag: 'mn' | 'mi' | 'mo'; text: string; power?: string };

/** A stretch of a sentence. It has tokens if it is a formula. */
export type Stretch = { text: string; tokens?: Token[] };

const raised = '⁰¹²³⁴⁵⁶⁷⁸⁹⁻';
const lowered = '0123456789−';

const number = String.raw`\d+(?:,\d{3})*`;
const letter = '(?<![A-Za-z’])[a-z](?![A-Za-z’])';
const bracketed = String.raw`[([](?:[\d\s,+−×/]|${letter})+[)\]]`;
const suffix = `(?:[${raised}]+|${bracketed})`;
const operand = `−?(?:${number}!?|${letter}|${bracketed})${suffix}*`;
// Without its spaces a sign is part of a name, as in "4×4" and the move "A+3".
const sign = String.raw`(?:\s[+−×∘=≠≡<>≤≥→]\s|/)`;
const formula = new RegExp(
  String.raw`(?<![\w+−×])(${operand}(?:${sign}${operand})+|(?:${letter}|${number})${suffix}+)`,
);
const token = new RegExp(String.raw`(?:(${number})|([a-z])|(\S))([${raised}]*)`, 'g');

/** Keeps the entries of a cycle from being read as one number, or as a product. */
const separator: Token = { tag: 'mo', text: '\u2063' };

function tokensOf(text: string): Token[] {
  const tokens = Array.from(text.matchAll(token), ([, digits, variable, other, power]): Token => {
    const tag = digits ? 'mn' : variable ? 'mi' : 'mo';
    const lower = (character: string): string => lowered[raised.indexOf(character)];
    return { tag, text: digits ?? variable ?? other, power: power.replace(/./g, lower) || undefined };
  });
  return tokens.flatMap((next, index) =>
    index > 0 && next.tag !== 'mo' && tokens[index - 1].tag !== 'mo' ? [separator, next] : [next],
  );
}

/** Finds the formulas in an exercise's plain Unicode: whatever has a sign between two terms, a power or an argument. */
export function splitFormulas(sentence: string): Stretch[] {
  return sentence.split(formula).map((text, index) => (index % 2 === 1 ? { text, tokens: tokensOf(text) } : { text }));
}
