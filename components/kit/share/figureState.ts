import * as v from 'valibot';
import type { FigureLink } from '../../../src/core/storage/figureLink.ts';
import { jsonOf } from '../../../src/core/storage/format.ts';
import { type LinkPiece, registerOf } from './pieces.ts';

export type State = FigureLink['state'];

/** A link carries what anyone may see. What is `kept` has the reader's own pieces too, such as text that cannot be read. */
type Use = 'linked' | 'kept';

const pause = 20;

/** A piece that has not come after this many pauses, with no work under way, is not coming. */
const patience = { linked: 100, kept: 10 };

function piecesOf(figure: Element, use: Use): LinkPiece[] {
  return [...registerOf(figure).pieces].filter(({ isWithheld, isOwn }) => (isOwn ? use === 'kept' : !isWithheld));
}

export function readState(figure: Element, use: Use = 'linked'): State {
  return piecesOf(figure, use).map(({ name, value }) => [name, JSON.parse(jsonOf(value))]);
}

/** Whether some field holds a text that it cannot read. */
export const hasUnread = (figure: Element): boolean => figure.querySelector('[data-unread]') !== null;

/**
 * Sets each piece of a live figure in turn, since one may bring the next into being. False if the figure refuses any.
 * A link stops there, and of a state that was kept the rest is still set.
 *
 * A field takes any text. One that it cannot read, though an earlier edition may have, stays there with its cause, and
 * the field is marked `data-unread`. What followed from that text cannot come, which is no fault of the state.
 */
export async function writeState(
  figure: Element,
  state: State,
  signal: AbortSignal,
  use: Use = 'linked',
): Promise<boolean> {
  async function until(holds: () => unknown): Promise<boolean> {
    for (let idle = 0; idle < patience[hasUnread(figure) ? 'kept' : use] && !signal.aborted; idle++) {
      if (holds()) return true;
      // Preact draws in a microtask, so that most pieces need no timer.
      await Promise.resolve();
      if (holds()) return true;
      if (figure.querySelector('progress, [data-pending]')) idle = 0;
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
    return false;
  }

  async function write(name: string, value: unknown): Promise<boolean> {
    const find = (): LinkPiece | undefined => piecesOf(figure, use).find((piece) => piece.name === name);
    const isSet = (piece = find()): boolean => piece !== undefined && jsonOf(piece.value) === jsonOf(value);
    const piece = (await until(find)) && find();
    if (!piece) return false;
    if (isSet(piece)) return true;
    // JSON has turned a missing value into null.
    const read = v.safeParse(piece.schema, value ?? undefined);
    if (!read.success) return false;
    piece.onRestore(read.output as never);
    return until(isSet);
  }

  let isWhole = true;
  for (const [name, value] of state) {
    if ((await write(name, value)) || hasUnread(figure)) continue;
    if (use === 'linked') return false;
    isWhole = false;
  }
  return isWhole;
}
