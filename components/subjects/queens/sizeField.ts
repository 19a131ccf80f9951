import type { Field } from '../player/field.ts';
import { numberField } from '../player/numberField.ts';

/** The side of a square board. */
export function sizeField(least: number, most: number, objection?: (n: number) => string | undefined): Field<number> {
  return numberField({ label: 'Board size', least, most, objection });
}
