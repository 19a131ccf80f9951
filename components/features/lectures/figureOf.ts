// A borrowed figure, set to a slide's state.
import { keptFigures } from '../../../src/core/storage/figureLink.ts';
import { jsonOf } from '../../../src/core/storage/format.ts';
import type { Slide } from '../../../src/features/lectures/deck.ts';
import { sayStep } from '../../../src/features/lectures/words.ts';
import { hasUnread, readState, type State, writeState } from '../../kit/share/figureState.ts';
import { registerOf } from '../../kit/share/pieces.ts';
import { canGoOn, choicesOf, press, sliderOf } from '../share/clicker.ts';

/** Where a slide is drawn. */
export type Setting = 'editor' | 'show' | 'handout';

const tick = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Call it before the block is in the page. Only in a show does a figure keep its own state, and have its own Undo. */
export function whenAwake(holder: HTMLElement, block: HTMLElement, setting: Setting): Promise<void> {
  if (setting !== 'show' && block.matches('[data-figure]')) registerOf(block).isAwake = true;
  return new Promise((resolve, reject) => {
    const look = (): void => {
      if (block.querySelector('astro-island:not([data-live])')) return;
      watcher.disconnect();
      resolve();
    };
    const watcher = new MutationObserver(look);
    watcher.observe(block, { subtree: true, attributeFilter: ['data-live'] });
    holder.addEventListener('astro:hydration-error', reject, { once: true });
    look();
  });
}

const inputOf = (state: State): string => jsonOf(state.filter(([name]) => name !== 'step'));

/** What paper must say of a figure, since it has no input box and no slider. */
export type Legend = { inputs: string[]; step?: string };

function legendOf(figure: HTMLElement): Legend {
  // A board of many lines is in the picture, unless a player has moved on from it.
  const labels = [...figure.querySelectorAll<HTMLElement>('.entry > label[data-input]')].filter(
    (label) => label.dataset.input && (label.closest('.player') || !label.nextElementSibling?.matches('.board-rows')),
  );
  const slider = sliderOf(figure);
  return {
    inputs: labels.map(({ textContent, dataset }) => `${textContent}: ${dataset.input}`),
    step: slider?.matches('[aria-label=Step]') ? sayStep(slider.valueAsNumber, !canGoOn(figure, slider)) : undefined,
  };
}

/** `from` is the step on which the slide opens. The caption holds only while the figure has the book's own input. */
export type Opened = { isRefused: boolean; from: number; hasOwnInput: boolean; legend: Legend };

/**
 * A chapter opens a player in mid-run, to have something to show. A slide opens it at the start, unless it names a
 * step. A handout shows the end instead, unless it prints the caption, which speaks of the chapter's step.
 */
export async function openFigure(
  figure: HTMLElement,
  { state = [], heading }: Slide,
  setting: Setting,
  signal: AbortSignal,
): Promise<Opened> {
  const live = setting === 'show' && figure.querySelector('astro-island') && (await registerOf(figure).live);
  if (live) await live.source;
  const step = state.find(([name]) => name === 'step')?.[1];
  const asBuilt = readState(figure);
  let isRefused = false;
  if (!live || !keptFigures.read(`${location.pathname}#${figure.id}`).data) {
    // A slide may hide the field, and with it the cause.
    isRefused = !(await writeState(figure, state, signal)) || hasUnread(figure);
    if (isRefused) await writeState(figure, asBuilt, signal);
    if (setting !== 'handout' && step === undefined) press(figure, 'First step');
    else if (setting === 'handout' && (state.length > 0 || heading?.trim()) && !step) press(figure, 'Last step');
    await tick();
    if (live) live.keeper.arrived();
  }
  const slider = sliderOf(figure);
  const isPlayer = slider?.getAttribute('aria-label') === 'Step';
  return {
    isRefused,
    from: (isPlayer ? !isRefused && Number(step) : (slider?.valueAsNumber ?? choicesOf(figure)?.chosen)) || 0,
    hasOwnInput: inputOf(readState(figure)) !== inputOf(asBuilt),
    legend: legendOf(figure),
  };
}

/** Tells the figure's state whenever the reader has changed it. */
export function watchFigure(figure: HTMLElement, onState: (state: State) => void, signal: AbortSignal): void {
  let known = jsonOf(readState(figure));
  async function look(): Promise<void> {
    await tick();
    const state = readState(figure);
    if (signal.aborted || jsonOf(state) === known) return;
    known = jsonOf(state);
    onState(state);
  }
  for (const type of ['click', 'input', 'change', 'keydown', 'drop', 'pointerup']) {
    figure.addEventListener(type, look, { capture: true, signal });
  }
}
