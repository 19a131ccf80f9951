import { allInFirst, splitTexts } from './answerText.ts';
import { longestAnswer } from './limits.ts';
import type { Read } from './marking.ts';
import { type Part, refused, taken } from './part.ts';
import { plainAnswer } from './plainAnswer.ts';
import { sayEmptyAnswer, sayLongAnswer, sayMissing, sayPress } from './words.ts';

/** What the student is told under a control. */
export type Echo = { ok: boolean; message: string };

/** Each list has an entry for each part. With no `obstacle`, every value is there and the answer can be marked. */
export type AnswerRead = { texts: string[]; values: unknown[]; echoes: (Echo | undefined)[]; obstacle?: string };

function readPart<Value>(part: Part<Value>, written: string): Read<Value> {
  const text = plainAnswer(written);
  if (text === '') return part.empty === undefined ? refused(sayMissing(part.field)) : taken(part.empty);
  const read = part.read(text);
  // A last dot may be an empty cell, so it is a full stop only if it can be nothing else.
  return read.ok || !/[^\s.] ?\.$/.test(text) ? read : part.read(text.slice(0, -1).trimEnd());
}

const claimIn = (parts: Part<unknown>[], text: string): Part<unknown> | undefined =>
  parts.find(({ alone }) => alone?.test(plainAnswer(text.slice(0, longestAnswer))));

/** What may stand between the parts of an answer that is written as one line, from the surest sign to the least. */
const partings = [
  /(?<![\s,;])[\s,;]+(?:and )?(?=\p{L}+ ?[=:])/gu,
  /,? (?:and|so) /g,
  /;\s*/g,
  /\n\s*\n/g,
  /\r?\n/g,
  /[,:]\s*/g,
  /[\s,;]+/g,
];

/** Only one part is ever long, so only places near an end need be tried. */
const placesTried = 8;

function* cuts(text: string, count: number, parting: RegExp): Generator<string[]> {
  if (count === 1) {
    yield [text];
    return;
  }
  const places = [...text.matchAll(parting)];
  for (const { 0: sign, index } of new Set([...places.slice(0, placesTried), ...places.slice(-placesTried)])) {
    for (const rest of cuts(text.slice(index + sign.length), count - 1, parting)) yield [text.slice(0, index), ...rest];
  }
}

/**
 * The text of each control. A printed key and the first edition write an answer as one line, which is cut where just
 * one cut leaves every part readable. Otherwise it stays whole in the first control.
 */
function textsOf(parts: Part<unknown>[], answer: string): string[] {
  const texts = splitTexts(answer, parts.length);
  if (texts) return texts;
  const whole = allInFirst(answer, parts.length);
  if (answer.length > longestAnswer) return whole;
  const fits = (cut: string[]): boolean => parts.every((part, index) => readPart(part, cut[index]).ok);
  if (fits(whole)) return whole;
  const claim = claimIn(parts, answer);
  if (claim) return parts.map((part) => (part === claim && part.field.options?.[0].id) || '');
  for (const parting of partings) {
    const all = [...cuts(answer.trim(), parts.length, parting)];
    const inOrder = all.filter(fits);
    const found = inOrder.length > 0 || parts.length > 2 ? inOrder : all.map((cut) => cut.toReversed()).filter(fits);
    if (found.length > 1) break;
    if (found.length === 0) continue;
    return parts.map((part, index) => {
      const read = readPart(part, found[0][index]);
      return part.field.options && read.ok ? String(read.value) : found[0][index];
    });
  }
  return whole;
}

/** Reads a stored answer. Nothing here knows the right one, so all of it may be shown to the student. */
export function readAnswer(parts: Part<unknown>[], answer: string): AnswerRead {
  const texts = textsOf(parts, answer);
  const isTooLong = answer.length > longestAnswer;
  const reads = parts.map((part, index) => {
    const text = texts[index];
    if (part.field.options?.some(({ id }) => id === text)) return taken(text);
    return isTooLong ? refused(sayLongAnswer(longestAnswer)) : readPart(part, text);
  });
  const values = reads.map((read) => (read.ok ? read.value : undefined));
  if (texts.every((text) => text.trim() === '')) return { texts, values, echoes: [], obstacle: sayEmptyAnswer() };

  const isClaimed = parts.some(({ alone }, index) => alone && values[index]);
  const echoes = parts.map((part, index): Echo | undefined => {
    const read = reads[index];
    if (!read.ok) {
      const meant = claimIn(parts, texts[index])?.field.options?.[0];
      return meant ? { ok: false, message: sayPress(meant.name) } : read;
    }
    const said = texts[index].trim() === '' ? '' : part.say(read.value);
    const lack = isClaimed ? undefined : part.lacks?.(read.value);
    return said || lack ? { ok: !lack, message: `${said} ${lack ?? ''}`.trim() } : undefined;
  });
  return { texts, values, echoes, obstacle: echoes.find((echo) => echo && !echo.ok)?.message };
}
