/** A number as the book prints it: 15,720 and −3. */
export function numeral(n: number | bigint): string {
  const grouped = (digits: string): string => digits.replace(/\B(?=(?:\d{3})+$)/g, ',');
  return String(n)
    .replace(/^-?\d+(?=\.|$)/, grouped)
    .replace(/^-/, '−');
}

/** "1 queen", "8 queens", "2 entries". */
export function counted(n: number | bigint, singular: string, plural = `${singular}s`): string {
  return `${numeral(n)} ${Number(n) === 1 ? singular : plural}`;
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

/** The text with its first letter in upper case, to open a sentence. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sayParity(count: number): string {
  return count % 2 === 0 ? 'even' : 'odd';
}

/** The text with no-break spaces, so that a sum stays on one line. */
export function unbroken(text: string): string {
  return text.replaceAll(' ', '\u00a0');
}

/** Terms and their total: "2 + 0 + 1 = 3". */
export function saySum(terms: number[], total: number): string {
  return `${terms.join(' + ')} = ${total}`;
}

/** "3 Mar 2026, 14:05", in the reader's own time zone. */
export function sayWhen(time: number | string): string {
  return new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
}
