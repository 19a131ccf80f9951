import type { FigureLink } from '../../../src/core/storage/figureLink.ts';

type State = FigureLink['state'];

const pause = 20;

/** A piece that has not come after this many pauses, with no work under way, is not coming. */
const patience = 100;

/** What is hidden is not the figure's present state, and what is pending is about to be replaced. */
function piecesOf(figure: Element): HTMLDataElement[] {
  const all = figure.querySelectorAll<HTMLDataElement>('data[data-linked]');
  return [...all].filter((piece) => !piece.parentElement?.closest('[hidden], [data-pending]'));
}

export function readState(figure: Element): State {
  return piecesOf(figure).map(({ dataset, value }) => [dataset.linked ?? '', JSON.parse(value)]);
}

async function until(figure: Element, holds: () => unknown, signal: AbortSignal): Promise<boolean> {
  for (let idle = 0; idle < patience && !signal.aborted; idle++) {
    if (holds()) return true;
    if (figure.querySelector('astro-island[ssr], progress, [data-pending]')) idle = 0;
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
  return false;
}

/** Sets each piece in turn, since one may bring the next into being. False if the figure refuses any. */
export async function writeState(figure: Element, state: State, signal: AbortSignal): Promise<boolean> {
  await until(figure, () => !figure.querySelector('astro-island[ssr]'), signal);
  for (const [name, detail] of state) {
    const piece = (): HTMLDataElement | undefined => piecesOf(figure).find(({ dataset }) => dataset.linked === name);
    const isSet = (): boolean => piece()?.value === JSON.stringify(detail);
    if (!(await until(figure, piece, signal))) return false;
    if (isSet()) continue;
    const isAccepted = piece()?.dispatchEvent(new CustomEvent('restore', { detail, cancelable: true }));
    if (!isAccepted || !(await until(figure, isSet, signal))) return false;
  }
  return true;
}
