import * as v from 'valibot';
import type { FigureLink } from '../../../src/core/storage/figureLink.ts';
import { type LinkPiece, registerOf } from '../../kit/share/pieces.ts';

type State = FigureLink['state'];

const pause = 20;

/** A piece that has not come after this many pauses, with no work under way, is not coming. */
const patience = 100;

const jsonOf = (value: unknown): string => JSON.stringify(value ?? null);

function piecesOf(figure: Element): LinkPiece[] {
  return [...registerOf(figure).pieces].filter(({ isWithheld }) => !isWithheld);
}

export function readState(figure: Element): State {
  return piecesOf(figure).map(({ name, value }) => [name, JSON.parse(jsonOf(value))]);
}

async function until(figure: Element, holds: () => unknown, signal: AbortSignal): Promise<boolean> {
  for (let idle = 0; idle < patience && !signal.aborted; idle++) {
    if (holds()) return true;
    if (figure.querySelector('progress, [data-pending]')) idle = 0;
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
  return false;
}

/** Sets each piece of a live figure in turn, since one may bring the next into being. False if the figure refuses any. */
export async function writeState(figure: Element, state: State, signal: AbortSignal): Promise<boolean> {
  for (const [name, value] of state) {
    const find = (): LinkPiece | undefined => piecesOf(figure).find((piece) => piece.name === name);
    const isSet = (piece = find()): boolean => piece !== undefined && jsonOf(piece.value) === jsonOf(value);
    const piece = (await until(figure, find, signal)) && find();
    if (!piece) return false;
    if (isSet(piece)) continue;
    const read = v.safeParse(piece.schema, value);
    if (!read.success) return false;
    piece.onRestore(read.output as never);
    if (!(await until(figure, isSet, signal))) return false;
  }
  return true;
}
