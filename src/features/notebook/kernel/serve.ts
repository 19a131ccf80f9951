import * as library from '../../../index.ts';
import type { Reply, Request } from '../output.ts';
import { sayNoExport, sayNoModule } from '../words/cells.ts';
import { sayWithheld } from '../words/exercises.ts';
import { compile, type Hooks } from './compile.ts';
import { describeError } from './describeError.ts';
import { evaluate } from './evaluate.ts';
import { Printer } from './Printer.ts';
import { runTrial, trialNamed } from './runTrial.ts';

// Taken now, because a cell may declare any global name for itself.
const scope = globalThis;

/** The `withheld` functions can be imported, and say when they are called why they will not run. */
function hooksWithout(withheld: string[]): Hooks {
  const refusal = (name: string) => (): never => {
    throw new Error(sayWithheld(name));
  };
  const lent =
    withheld.length === 0
      ? library
      : { ...library, ...Object.fromEntries(withheld.map((name) => [name, refusal(name)])) };
  return {
    take(module, name) {
      if (module !== 'permutarium') throw new Error(sayNoModule(module));
      if (name === undefined) return lent;
      // A capital marks a type, which has no value to import.
      if (!(name in lent) && !/^[A-Z]/.test(name)) throw new ReferenceError(sayNoExport(name));
      return Reflect.get(lent, name);
    },
    rename: (hoisted, name) => Object.defineProperty(hoisted, 'name', { value: name }),
  };
}

/** Makes this thread a kernel, which runs each cell that arrives at the port. */
export function serve(port: MessagePort): void {
  const reply = (message: Reply): void => port.postMessage(message);
  const sources = new Map<number, string>();
  const declared = new Set<string>();
  const freshPrinter = (): Printer => new Printer((output) => reply({ output }));
  let printer = freshPrinter();
  let run = 0;
  let hasFailedLate = false;

  const log = (...values: unknown[]): void => printer.print('log', values);
  const warn = (...values: unknown[]): void => printer.print('warning', values);
  Object.assign(console, {
    log,
    info: log,
    debug: log,
    dir: log,
    warn,
    error: warn,
    table: (rows: object[]) => log(library.draw.table(rows)),
    assert: (holds: unknown, ...values: unknown[]) => (holds ? undefined : warn('Assertion failed', ...values)),
  });
  Error.stackTraceLimit = 50;

  /** A timer that throws may do so for ever, so only the first such error of a run is shown. */
  function failLate(event: Event, thrown: unknown): void {
    event.preventDefault();
    if (!hasFailedLate) reply({ output: describeError(thrown, run, sources) });
    hasFailedLate = true;
  }
  scope.addEventListener?.('error', (event) => failLate(event, event.error));
  scope.addEventListener?.('unhandledrejection', (event) => failLate(event, event.reason));

  function declare(name: string): void {
    if (!declared.has(name))
      Object.defineProperty(scope, name, { value: undefined, writable: true, configurable: true });
    declared.add(name);
  }

  port.onmessage = async ({ data: { source, count, trial } }: MessageEvent<Request>) => {
    [run, printer, hasFailedLate] = [count, freshPrinter(), false];
    sources.set(run, source);
    try {
      const tried = trial === undefined ? undefined : await trialNamed(trial);
      const { code, names } = compile(source);
      names.forEach(declare);
      const cell = evaluate(code, run) as (hooks: Hooks) => Promise<unknown[] | undefined>;
      const last = await cell(hooksWithout(tried?.withheld ?? []));
      printer.result(last?.[0]);
      reply({ done: !trial || !tried || runTrial(trial, tried, Reflect.get(scope, trial), reply) });
    } catch (thrown) {
      reply({ output: describeError(thrown, run, sources) });
      reply({ done: false });
    }
  };
}
