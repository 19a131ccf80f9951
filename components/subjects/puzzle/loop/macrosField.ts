import type { Macro } from '../../../src/math/puzzle/loop/macros.ts';
import { readMacros } from '../../../src/notation/readMacros.ts';
import { macrosHint, sayMacrosProblem } from '../../../src/words/puzzle/loop/fields.ts';
import type { Field } from '../../player/field.ts';

export const macrosField: Field<Macro[]> = {
  label: 'Moves',
  hint: macrosHint,
  read(text) {
    const read = readMacros(text);
    return read.ok ? read : { ok: false, message: sayMacrosProblem(read.problem) };
  },
};
