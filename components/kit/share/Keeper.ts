import { keptFigures } from '../../../src/core/storage/figureLink.ts';
import type { Deed } from '../../../src/core/storage/History.ts';
import { addTarget, record } from '../undo/pageHistory.ts';
import { addressed } from './address.ts';
import { readState, type State, writeState } from './figureState.ts';

/** Where the reader is looking. These are kept, but a change to them alone is nothing to undo. */
const fleeting = ['step', 'held', 'chosen'];

/** A piece that only one state has is no difference: such pieces come and go as a worker ends. */
function differ(one: State, other: State): boolean {
  const values = new Map(one.map(([name, value]) => [name, JSON.stringify(value)]));
  return other.some(
    ([name, value]) => !fleeting.includes(name) && values.has(name) && values.get(name) !== JSON.stringify(value),
  );
}

/**
 * Keeps a live figure's state for as long as the tab lasts, and puts each change that the reader makes in the page's
 * history. The figure gets the event `restored` when its state has come from elsewhere, and `changed` after any change.
 */
export class Keeper {
  readonly opening: State;
  readonly #figure: HTMLElement;
  readonly #key: string;
  #known: State;
  #link?: string;
  #deed?: Deed;
  #isUsed = false;
  #writing?: AbortController;

  constructor(figure: HTMLElement) {
    this.#figure = figure;
    this.#key = `${location.pathname}#${figure.id}`;
    this.opening = readState(figure, 'kept');
    this.#known = this.opening;
    addTarget(figure.id, { get: () => readState(figure, 'kept'), set: (_, state) => this.#write(state as State) });
    for (const type of ['click', 'input', 'change', 'keydown', 'paste', 'drop', 'pointerup']) {
      figure.addEventListener(type, (event) => this.#onUse(event), { capture: true });
    }
    addEventListener('pagehide', () => this.#keep());
    document.addEventListener('visibilitychange', () => this.#keep());
  }

  get isAsBuilt(): boolean {
    return !differ(this.#known, this.opening);
  }

  /** Brings back what was kept. It gives way to a link, unless this is a return to the link that it came from. */
  async start(): Promise<'kept' | 'link'> {
    const kept = keptFigures.read(this.#key).data;
    const { id, packed } = addressed();
    const isReturn = Object(performance.getEntriesByType('navigation')[0]).type !== 'navigate';
    const isLinked = id === this.#figure.id && packed !== null && !(isReturn && kept?.link === packed);
    this.#link = isLinked ? packed : kept?.link;
    if (isLinked) {
      if (kept) this.#known = kept.state;
      return 'link';
    }
    if (kept) {
      await this.#write(kept.state);
      this.#tell('restored');
    }
    return 'kept';
  }

  /** After a link has been written into the figure. Undo then gives the reader's own state back. */
  arrived(): void {
    if (this.isAsBuilt) this.#known = readState(this.#figure, 'kept');
    else this.#note();
    this.#tell('restored');
  }

  async reset(): Promise<void> {
    const before = readState(this.#figure, 'kept');
    await this.#write(this.opening);
    record(this.#figure.id, 'state', before, this.#known);
  }

  #tell(type: string): void {
    this.#figure.dispatchEvent(new Event(type, { bubbles: true }));
  }

  #onUse(event: Event): void {
    const { type, ctrlKey, metaKey, key } = event as KeyboardEvent;
    if (type === 'keydown' && (ctrlKey || metaKey || key === 'Shift')) return;
    if ((event.target as Element).closest('[data-history]')) return;
    if (type === 'click' || type === 'input') this.#writing?.abort();
    // Two changes may come before the first has been noted.
    this.#note(this.#deed);
    if (type !== 'keydown') this.#deed = type === 'input' ? 'typing' : undefined;
    setTimeout(() => this.#note(this.#deed));
  }

  #note(deed?: Deed): void {
    if (this.#writing?.signal.aborted === false) return;
    const [before, after] = [this.#known, readState(this.#figure, 'kept')];
    [this.#known, this.#isUsed] = [after, true];
    if (!differ(before, after)) return;
    record(this.#figure.id, 'state', before, after, deed);
    this.#tell('changed');
  }

  async #write(state: State): Promise<void> {
    this.#writing?.abort();
    const writing = new AbortController();
    this.#writing = writing;
    this.#known = state;
    await writeState(this.#figure, state, writing.signal, 'kept');
    if (this.#writing === writing) this.#writing = undefined;
    if (!writing.signal.aborted) this.#known = readState(this.#figure, 'kept');
    this.#isUsed = true;
    this.#tell('changed');
  }

  #keep(): void {
    if (!this.#isUsed) return;
    this.#note(this.#deed);
    keptFigures.update(this.#key, () => ({ state: this.#known, link: this.#link }));
  }
}
