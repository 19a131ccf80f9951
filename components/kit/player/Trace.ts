/** The figure's state after some number of steps, and the step that led to it. */
export type Moment<Step, State> = { position: number; state: State; step?: Step };

const stepsPerCheckpoint = 256;

/**
 * A run of an algorithm that can be visited in any order. Steps are drawn from the generator only
 * when they are needed, and a state is rebuilt from the nearest checkpoint before it.
 */
export class Trace<Step, State> {
  /** Whether the generator has ended, so that `length` is final. */
  complete = false;
  readonly #source: Iterator<Step, unknown>;
  readonly #apply: (state: State, step: Step) => State;
  readonly #steps: Step[] = [];
  readonly #checkpoints: State[];
  #latest: Moment<Step, State>;

  /** `apply` must leave the state that it is given unchanged. */
  constructor(source: Iterator<Step, unknown>, start: State, apply: (state: State, step: Step) => State) {
    this.#source = source;
    this.#apply = apply;
    this.#checkpoints = [start];
    this.#latest = { position: 0, state: start };
  }

  /** The number of steps drawn so far. */
  get length(): number {
    return this.#steps.length;
  }

  /** Draws steps until there are more than `count`, or no more. */
  reach(count: number): void {
    while (!this.complete && this.#steps.length <= count) {
      const next = this.#source.next();
      if (next.done) this.complete = true;
      else this.#steps.push(next.value);
    }
  }

  /** The moment after this many steps, or the last moment if there are fewer. */
  at(wanted: number): Moment<Step, State> {
    this.reach(wanted);
    const position = Math.max(0, Math.min(wanted, this.length));
    const checkpoint = Math.min(Math.floor(position / stepsPerCheckpoint), this.#checkpoints.length - 1);
    let done = checkpoint * stepsPerCheckpoint;
    let state = this.#checkpoints[checkpoint];
    if (done < this.#latest.position && this.#latest.position <= position) ({ position: done, state } = this.#latest);
    while (done < position) {
      state = this.#apply(state, this.#steps[done++]);
      if (done % stepsPerCheckpoint === 0) this.#checkpoints[done / stepsPerCheckpoint] = state;
    }
    this.#latest = { position, state, step: this.#steps[position - 1] };
    return this.#latest;
  }

  /** The position just after the next step that passes the test, or else the last position. */
  next(position: number, test: (step: Step) => boolean): number {
    for (let index = position; ; index++) {
      this.reach(index);
      if (index >= this.length) return this.length;
      if (test(this.#steps[index])) return index + 1;
    }
  }
}
