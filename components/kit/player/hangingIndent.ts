/** Past this many columns, a phone would have no room left for the rest of the line. */
const deepest = 12;

/** The style with which a long line of code goes on beneath its own first word, and not at the margin. */
export const hangingIndent = (line: string): string =>
  `--indent:${Math.min(deepest, Math.max(0, line.search(/\S/)))}ch`;
