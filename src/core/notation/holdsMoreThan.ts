const space = 1;
const delimiter = 2;
const dash = '-'.charCodeAt(0);
const classes = new Uint8Array(128);
for (const character of ' \r\n()[]{}/\\<=>"') classes[character.charCodeAt(0)] = space;
for (const character of '\t,;&|') classes[character.charCodeAt(0)] = delimiter;

/** Room for titles and labels, yet one less than the cells that a square gains past the largest order. */
const allowance = 4096;

/**
 * Whether the text has clearly more entries than the limit. One pass that stops early and builds
 * nothing, so that a refusal is quick. A reader applies its exact limit afterwards.
 */
export function holdsMoreThan(text: string, limit: number): boolean {
  let entries = 0;
  let delimiters = 0;
  let inEntry = false;
  let entryLength = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const kind = code < classes.length ? classes[code] : space;
    // The dash of an arrow is no entry, and a minus sign is followed by one.
    const isPart: boolean = kind === 0 && (inEntry || code !== dash);
    if (isPart && !inEntry && ++entries > limit + allowance) return true;
    if (kind === delimiter && ++delimiters > 2 * limit) return true;
    // Where nothing parts them, each character is an entry.
    entryLength = isPart ? entryLength + 1 : 0;
    if (entryLength > limit) return true;
    inEntry = isPart;
  }
  return false;
}
