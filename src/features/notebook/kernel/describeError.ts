import type { OutputOf, Place } from '../output.ts';
import { framesOf } from './evaluate.ts';
import { inspect } from './inspect.ts';

const longest = { message: 2000, line: 200, places: 4 };

/** What was thrown, with the reader's own lines that led to it, innermost first. `sources` holds each run's source. */
export function describeError(thrown: unknown, run: number, sources: Map<number, string>): OutputOf<'error'> {
  if (!(thrown instanceof Error)) {
    return { kind: 'error', name: 'Thrown', message: inspect(thrown).slice(0, longest.message), places: [] };
  }
  // The parsers say where they stopped, and add it to the message with a column that may have shifted.
  const stopped = (thrown as { loc?: { line: number } }).loc;
  const frames = stopped ? [[run, stopped.line]] : framesOf(String(thrown.stack));
  const places = new Map<string, Place>();
  for (const [owner, line] of frames) {
    const text = sources.get(owner)?.split('\n')[line - 1] ?? '';
    const place = { line, text: text.trim().slice(0, longest.line) };
    places.set(`${owner} ${line}`, owner === run ? place : { ...place, run: owner });
  }
  const message = String(thrown.message).slice(0, longest.message);
  return {
    kind: 'error',
    name: String(thrown.name).slice(0, longest.line),
    message: stopped ? message.replace(/ \(\d+:\d+\)$/, '') : message,
    places: [...places.values()].slice(0, longest.places),
  };
}
