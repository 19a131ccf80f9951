const limits = { depth: 5, items: 100, values: 5000, width: 68 };

function bracket(open: string, items: string[], close: string): string {
  const pad = close === '}' && items.length > 0 ? ' ' : '';
  const flat = `${open}${pad}${items.join(', ')}${pad}${close}`;
  if (flat.length <= limits.width && !flat.includes('\n')) return flat;
  const isTerse = items.every((item) => item.length < 12);
  const lines: string[] = [];
  for (const item of items) {
    const fits = isTerse && lines.length > 0 && lines[lines.length - 1].length + item.length < limits.width - 4;
    if (fits) lines[lines.length - 1] += ` ${item},`;
    else lines.push(`${item},`);
  }
  return `${open}\n${lines.join('\n').replace(/^/gm, '  ')}\n${close}`;
}

function listed<Item>(items: Iterable<Item>, size: number, write: (item: Item) => string): string[] {
  const written: string[] = [];
  for (const item of items) {
    if (written.length === limits.items) return [...written, `… ${size - limits.items} more`];
    written.push(write(item));
  }
  return written;
}

/** Any value as text, much as it would be typed. The work is bounded, however large or tangled the value. */
export function inspect(root: unknown): string {
  let budget = limits.values;

  function write(value: unknown, within: object[]): string {
    budget--;
    if (typeof value === 'string') return JSON.stringify(value);
    if (typeof value === 'bigint') return `${value}n`;
    if (typeof value === 'function') return `[function ${value.name}]`;
    if (typeof value !== 'object' || value === null) return String(value);
    if (value instanceof Error || value instanceof RegExp || value instanceof Date) return String(value);
    if (within.includes(value)) return '[circular]';
    if (within.length === limits.depth || budget < 0) return '…';

    const inner = (item: unknown): string => write(item, [...within, value]);
    if (Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value)) {
      const list = value as unknown[];
      return bracket('[', listed(list, list.length, inner), ']');
    }
    if (value instanceof Set) return bracket('Set {', listed(value, value.size, inner), '}');
    if (value instanceof Map) {
      const pair = (entry: unknown[]): string => entry.map(inner).join(' => ');
      return bracket('Map {', listed(value, value.size, pair), '}');
    }
    const keys = Object.keys(value);
    const field = (key: string): string =>
      `${/^[\w$]+$/.test(key) ? key : JSON.stringify(key)}: ${inner(Reflect.get(value, key))}`;
    const kind = Reflect.get(value, Symbol.toStringTag) ?? value.constructor?.name ?? 'Object';
    return bracket(kind === 'Object' ? '{' : `${kind} {`, listed(keys, keys.length, field), '}');
  }

  return write(root, []);
}
