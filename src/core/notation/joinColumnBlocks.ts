const heading = /^ ?Columns? \d{1,9}(?: (?:through|and) \d{1,9})?:? ?$/m;

/** Matlab and Octave print a wide matrix in blocks, each under a line such as "Columns 1 through 13". */
export function joinColumnBlocks(text: string): string {
  if (!text.includes('Column')) return text;
  const [before, ...parts] = text.split(heading);
  const blocks = parts.map((part) => part.split('\n').filter((line) => line.trim() !== ''));
  if (blocks.length < 2) return text;
  const height = blocks[0].length;
  // Whatever was printed after the matrix is at the end of its last block.
  const after = blocks[blocks.length - 1].splice(height);
  if (blocks.some(({ length }) => length !== height)) return text;
  const rows = blocks[0].map((_, row) => blocks.map((lines) => lines[row].trim()).join(' '));
  return [before, ...rows, ...after].join('\n');
}
