import { range } from '../../../src/core/math/range.ts';
import { sayAllowed, sayNotAllowed } from '../../../src/core/words/field.ts';
import type { Field } from './field.ts';

type Options = {
  label: string;
  least: number;
  most: number;
  /** The gap between allowed values. */
  every?: number;
  /** A better reason than "out of range" for refusing a number, where there is one. */
  objection?: (value: number) => string | undefined;
};

/** A field for one of least, least + every, …, most. */
export function numberField({ label, least, most, every = 1, objection }: Options): Field<number> {
  const isAllowed = (value: number): boolean => value >= least && value <= most && (value - least) % every === 0;
  const allowed = sayAllowed(
    range(0, 3)
      .map((k) => least + k * every)
      .filter(isAllowed),
    most,
  );
  return {
    label,
    hint: allowed,
    read(text) {
      // The hint groups thousands, so the reader may too.
      const plain = text.normalize('NFKC').replace(/(?<=\d)[, ](?=\d{3}(?!\d))/g, '');
      const value = plain.trim() === '' ? Number.NaN : Number(plain.replace('−', '-'));
      if (isAllowed(value)) return { ok: true, value };
      return { ok: false, message: sayNotAllowed(allowed, Number.isNaN(value) ? undefined : objection?.(value)) };
    },
    neighbour(value, direction) {
      const next = value + direction * every;
      return isAllowed(next) ? String(next) : undefined;
    },
  };
}
