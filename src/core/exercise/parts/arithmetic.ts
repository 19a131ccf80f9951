const token = /\d+(?:\.\d+)?|\S/g;
const closing: Record<string, string | undefined> = { '(': ')', '[': ']', '{': '}' };

function factorial(n: number): number {
  if (!Number.isInteger(n) || n < 0 || n > 170) return Number.NaN;
  return n < 2 ? 1 : n * factorial(n - 1);
}

/** The value of numbers joined by + - * / ^ ! and brackets, or NaN. Two terms side by side are not a product. */
export function arithmetic(text: string): number {
  const tokens = text.match(token) ?? [];
  let next = 0;
  const takes = (sign: string): boolean => tokens[next] === sign && ++next > 0;

  function atom(): number {
    const first = tokens[next++] ?? '';
    const end = closing[first];
    if (!end) return /^\d/.test(first) ? Number(first) : Number.NaN;
    const inside = sum();
    return takes(end) ? inside : Number.NaN;
  }

  function power(): number {
    const plain = atom();
    const base = takes('!') ? factorial(plain) : plain;
    if (!takes('^')) return base;
    const exponent = power();
    // NaN to the power 0 would be 1.
    return Number.isNaN(base) ? base : base ** exponent;
  }

  function product(): number {
    for (let value = power(); ; ) {
      if (takes('*')) value *= power();
      else if (takes('/')) value /= power();
      else return value;
    }
  }

  function sum(): number {
    for (let value = takes('-') ? -product() : product(); ; ) {
      if (takes('+')) value += product();
      else if (takes('-')) value -= product();
      else return value;
    }
  }

  const value = sum();
  return next === tokens.length ? value : Number.NaN;
}
