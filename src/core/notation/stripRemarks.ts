import { ignoredLines } from './findBody.ts';
import { excerpt, type Success, type TextNote } from './reading.ts';
import { unwrap } from './unwrap.ts';

/** A step takes something that is not data out of a text, and adds a note of it. */
type Step = (text: string, notes: TextNote[]) => string;

function noteWords(words: string[], notes: TextNote[]): void {
  if (words.length > 0) notes.push({ kind: 'ignoredWords', first: excerpt(words[0].trim()), count: words.length });
}

const hasData = (text: string): boolean => /[\d♕♛]|(?<!\p{L})Q(?!\p{L})/u.test(text);

/** Without a word after it, # may be a blank or a square of a drawn board. It may also open a spreadsheet's error such as #N/A. */
const isComment = (text: string): boolean =>
  !/^#(?:[A-Z/0]+[!?]|N\/A)/i.test(text) && (text[0] !== '#' || /(?![Qqx])\p{L}|-{3}/u.test(text));

const lineMark = /^ ?(?:#+|\/\/|%+|>+|(?:sage:|gap>|julia>|octave:\d+>|In ?\[\d+\] ?:=?))/;

/** Lines under a prompt or a comment sign are remarks beside the data, unless they are all the data that there is. */
const markedLines: Step = (text, notes) => {
  if (!new RegExp(lineMark, 'm').test(text)) return text;
  const lines = text.replace(/^>>> .*(?:\n\.{3} .*)+/gm, (input) => input.replaceAll('\n...', '\n>>>')).split('\n');
  const data = lines.filter(hasData);
  if (data.length > 0 && data.every((line) => /^[ \t]/.test(line.replace(lineMark, '')) && lineMark.test(line))) {
    // Above a board that is drawn without Q, the one line with a number is its title.
    if (lines.some((line) => !lineMark.test(line) && /[.x*]{2}|[.x*] [.x*]/i.test(line))) return text;
    noteWords(data[0].match(lineMark) ?? [], notes);
    return lines.map((line) => line.replace(lineMark, '')).join('\n');
  }
  const isRemark = (line: string): boolean => lineMark.test(line) && isComment(line.trimStart());
  notes.push(...ignoredLines(lines.filter(isRemark).map((line) => [line.trim()])));
  return lines.filter((line) => !isRemark(line)).join('\n');
};

const commentSign = /(?<=[ \t\])},;])(?:#|\/\/(?= ?\p{L}))|(?<![\\\d])%/u;

const trailingComments: Step = (text, notes) => {
  if (!/[#%]|\/\//.test(text)) return text;
  const comments: string[] = [];
  const lines = text.split('\n').map((line) => {
    const start = line.search(commentSign);
    const [front, rest] = [line.slice(0, start), line.slice(start)];
    if (start < 0 || !(hasData(front) || rest[0] === '%') || !isComment(rest)) return line;
    comments.push(rest);
    return front;
  });
  noteWords(comments, notes);
  return lines.join('\n');
};

/** `M =`, `σ :=` or `Row 1:`, where a bracket, a list or nothing follows. Before a lone number it is a remark. */
const name =
  /^ ?\p{L}[\p{L}\d_. ]{0,30}(?::?=|<-|:)(?= ?(?:$|[[({]|[\w.]{1,30}\(\[|[-\w]{0,2}[\d_]{1,20}(?:[ \t,;]+| ?(?:->|[→↦]) ?)[-\w]{0,2}[\d_]))/gmu;
const loneDigits = /^ ?\p{L} ?=(?= ?\d{3,10} ?$)/gmu;
const call = /\b([a-zA-Z][\w.]{0,30}\()(\[[^()]*\])([^()\]]{0,40}\))/g;

const namesAndCalls: Step = (text, notes) => {
  const words: string[] = [];
  const leaving = (word: string, kept = ''): string => {
    words.push(word);
    return kept;
  };
  const rest = text
    .replace(name, (word) => leaving(word))
    .replace(loneDigits, (word) => leaving(word))
    .replace(call, (_, before: string, list: string, after: string) => leaving(`${before}…${after}`, list));
  noteWords(words, notes);
  return rest;
};

const lineNumber = /^ ?(\d{1,7})[.)][ \t]+(?=\S)(?!.*\d\. )/;

/** The text without the 1., 2., 3. of a numbered list that has at least so many lines. */
export function withoutLineNumbers(text: string, fewest: number): string {
  if (!/^ ?[01][.)][ \t]/m.test(text.slice(0, 9999))) return text;
  const lines = text.split('\n');
  const numbers = lines.filter((line) => /^ ?\d/.test(line)).map((line) => Number(lineNumber.exec(line)?.[1]));
  const areCounting = numbers.length >= fewest && numbers.every((number, index) => number === numbers[0] + index);
  return areCounting ? lines.map((line) => line.replace(lineNumber, '')).join('\n') : text;
}

const lineNumbers: Step = (text, notes) => {
  const rest = withoutLineNumbers(text, 1);
  if (rest !== text) notes.push({ kind: 'rowLabels' });
  return rest;
};

/** The one stage that takes out what is not data. Markup holds nothing, and all else that goes is noted. */
export function stripRemarks(text: string): Success<string> {
  const notes: TextNote[] = [];
  const steps: Step[] = [markedLines, trailingComments, unwrap, namesAndCalls, lineNumbers];
  return { ok: true, value: steps.reduce((rest, step) => step(rest, notes), text), notes };
}
