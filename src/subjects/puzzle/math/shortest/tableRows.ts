// The pattern databases as the search reads them. Like the search's own arrays, `rows` is a constant of its module, so
// the compiler can build its address into the code.
import type { Databases } from './databases.ts';
import { mostEdges } from './layouts.ts';
import { reordered } from './orders.ts';
import { costOf, placingOf } from './patternTable.ts';

/**
 * A row for each layout of each pattern: its exit across each edge, and then one bit for each order. One bit is enough
 * (Clausecker and Reinefeld, "Zero-aware pattern databases with 1-bit compression", 2019): a slide changes a cost c by
 * exactly one, and c − 1 and c + 1 differ in their twos digit. So the rows are small enough to stay in the cache.
 */
const rowSize = 48;
const mostRows = 34_000;
const rows = new Int32Array(mostRows * rowSize);
// An imported or exported name is looked up at every use, and a plain constant of the module is not.
const firstWord = mostEdges;
const nextOrders = reordered;

export const mostCrossings = 512;
/**
 * A pattern's state is, from the high bits down: its row, the twos digit that its next cost will have if it is a rise
 * (1 bit), and its order (10 bits).
 */
const states = new Int32Array(mostCrossings);
const reached = new Int32Array(mostCrossings);
/** Places in `rows`, until `fetchAll` replaces each by what stands there. */
const fetched = new Int32Array(mostCrossings);

/** The loop is so short that the processor asks the memory for dozens of entries before the first has come. */
function fetchAll(count: number): void {
  for (let index = 0; index < count; index++) fetched[index] = rows[fetched[index]];
}

/** Notes, under a number, that a tile of the pattern in this state is to cross an edge. */
export function planCrossing(index: number, state: number, edge: number): void {
  states[index] = state;
  fetched[index] = Math.imul(state >> 11, rowSize) + edge;
}

/** Looks up so many planned crossings together. */
export function crossAll(count: number): void {
  fetchAll(count);
  for (let index = 0; index < count; index++) {
    const exit = fetched[index];
    const order = nextOrders[((exit & 63) << 10) | (states[index] & 1023)];
    reached[index] = (exit & ~1023) | order;
    fetched[index] = Math.imul(exit >> 11, rowSize) + firstWord + (order >> 5);
  }
  fetchAll(count);
}

/** The pattern's state after a crossing, doubled, and with 1 added if its cost rose. */
export function afterCrossing(index: number): number {
  const digit = (fetched[index] >> reached[index]) & 1;
  return ((reached[index] ^ (digit << 10)) << 1) | (~(digit ^ (states[index] >> 10)) & 1);
}

let installed: { databases: Databases; firstRows: number[] } | undefined;

/** Writes the rows of these databases, unless they are there, and tells where each pattern's begin. */
function install(databases: Databases): number[] {
  if (installed?.databases === databases) return installed.firstRows;
  let row = 0;
  const firstRows = databases.map(({ layouts: { count, firstExit, exits }, words, digits: [ones, twos] }) => {
    const first = row;
    // All the costs of a layout have the same parity, since each slide takes a tile to a cell of the other colour.
    const odd = new Uint8Array(count);
    for (let word = 0; word < ones.length; word++) if (ones[word] !== 0) odd[Math.floor(word / words)] = 1;
    for (let layout = 0; layout < count; layout++, row++) {
      for (let index = firstExit[layout]; index < firstExit[layout + 1]; index++) {
        const exit = exits[index];
        rows[row * rowSize + ((exit >> 6) & 31)] =
          ((first + (exit >> 11)) << 11) | (odd[exit >> 11] << 10) | (exit & 63);
      }
      for (let word = 0; word < words; word++) rows[row * rowSize + firstWord + word] = twos[layout * words + word];
    }
    return first;
  });
  installed = { databases, firstRows };
  return firstRows;
}

/** Each pattern's cost and state on a board. From now on crossings are looked up in these databases. */
export function patternStates(databases: Databases, cells: readonly number[]): { cost: number; state: number }[] {
  const firstRows = install(databases);
  return databases.map((table, pattern) => {
    const placing = placingOf(table, cells, cells.indexOf(0));
    const cost = costOf(table, placing);
    const risen = ((cost + 1) >> 1) & 1;
    return { cost, state: ((firstRows[pattern] + placing.layout) << 11) | (risen << 10) | placing.order };
  });
}
