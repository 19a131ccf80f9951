import { unwrapHtml, unwrapWikitext } from './unwrapTables.ts';

const heading = /^ ?Columns? \d{1,9}(?: (?:through|and) \d{1,9})?:? ?$/m;

/** Matlab and Octave print a wide matrix in blocks, each under a line such as "Columns 1 through 13". */
function joinColumnBlocks(text: string): string {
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

const texOpening =
  /(?:\\left ?\\?[([{|.] ?)?\\begin\{(?:(?:array|tabular)\} ?\{(?:[^{}]|\{[^{}]{0,20}\}){0,9999}\}|\w{1,20}\*?\})/;
const texClosing = /\\end\{\w{1,20}\*?\}(?: ?\\right ?\\?[)\]}|.])?/;
const texEnvironmentEdge = new RegExp(`${texOpening.source}|${texClosing.source}`, 'g');

/** The rows of TeX's matrices as lines. Where TeX marks the ends of rows, the line breaks of its source mean nothing. */
export function texRows(text: string): string {
  return text
    .split(texEnvironmentEdge)
    .map((part) => (part.includes('\\\\') ? part.replace(/[\n\t]/g, ' ') : part))
    .join('\n')
    .replace(/\\\\(?:\[\d{1,3}\w\w\])?|\\cr\b/g, '\n');
}

function unwrapTex(text: string): string {
  if (!/[\\$]/.test(text)) return text;
  return texRows(text)
    .replace(/\\(?:square|Box|[hv]?phantom\{[^{}]{0,40}\})(?![a-z])/g, '□')
    .replace(/\\cline\{[\d-]{1,20}\}/g, ' ')
    .replace(/\\(?:text|math)\w{0,4}\{([^{}]{0,40})\}/g, '$1')
    .replace(/\\(?:(?:long)?mapsto|to|rightarrow)\b/g, '→')
    .replace(/\\(?:hline|(?:top|mid|bottom)rule|left|right|[bB]igg?[lr]?|q?quad|circ|cdot)\b|\\[ ,;:![\]()]|[$~]/g, ' ')
    .replace(/\\(?=[a-zA-Z{}])/g, '')
    .replace(/ {2,}/g, ' ')
    .replace(/ ?& ?/g, '\t');
}

const isRule = (line: string): boolean =>
  /^[-=+|: \t\u2500-\u257f]*$/.test(line) && /-{3}|=|[─━═]|-[|:+]|-- +--/.test(line);

/** One line of a Markdown table or a drawn box, with tabs between its cells. */
function unbox(line: string): string {
  return line
    .replace(/[│┃║]/g, '|')
    .replace(/^ ?\||\| ?$/g, '')
    .replaceAll('|', '\t');
}

function unwrapMarkdown(text: string): string {
  const bare = text.replace(/^ ?(?:```|~~~)\w{0,20} ?$|`|\*\*(?=\w)|(?<=\w)\*\*/gm, '');
  if (!/[|│┃║─━═=]|--|~~~|___/.test(bare)) return bare;
  // Among queens, underscores are an empty row.
  const plainRule = /[Q♕♛]/.test(bare) ? /^ ?~{3,} ?$/ : /^ ?(?:~{3,}|_{3,}) ?$/;
  return bare
    .split('\n')
    .filter((line) => !isRule(line) && !plainRule.test(line))
    .map(unbox)
    .join('\n');
}

const indexInR = /\[,\d{1,9}\]|^ ?\[\d{1,9}(?:,\]|\](?= -?\d))/gm;

/** The number of a notebook's output, NumPy's type round each entry, and the dots that continue a line in Matlab. */
function unwrapSession(text: string): string {
  return joinColumnBlocks(text)
    .replace(/^Out\[\d{1,9}\] ?[:=]/gm, '')
    .replace(/np\.(?:u?int|float)\d{1,2}\(([-\d.]{1,30})\)/g, '$1')
    .replace(/; ?\.{3} ?\n(?= ?-?\d)/g, ';\n');
}

/** Takes off what TeX, HTML, wikitext, Markdown and programming languages put round a table, and leaves its brackets. */
export function unwrap(text: string): string {
  const tables = unwrapWikitext(unwrapHtml(text.replace(/^"?sep=.{1,8}\n/, '')));
  return unwrapMarkdown(unwrapTex(unwrapSession(tables)))
    .replace(indexInR, '')
    .replace(/[⎛⎜⎝⎞⎟⎠⎡⎢⎣⎤⎥⎦]/g, '');
}
