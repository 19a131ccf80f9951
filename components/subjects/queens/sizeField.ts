import type { Field } from '../../kit/controls/field.ts';
import { numberField } from '../../kit/controls/numberField.ts';

/** The side of a square board. */
export function sizeField(least: number, most: number, objection?: (n: number) => string | undefined): Field<number> {
  return numberField({ label: 'Board size', least, most, objection });
}
