import type { Macro } from '../../../../src/subjects/puzzle/math/loop/macros.ts';
import { readMacros } from '../../../../src/subjects/puzzle/notation/readMacros.ts';
import { macrosHint, sayMacrosProblem } from '../../../../src/subjects/puzzle/words/loop/fields.ts';
import type { Field } from '../../../kit/controls/field.ts';

export const macrosField: Field<Macro[]> = {
  label: 'Moves',
  hint: macrosHint,
  read(text) {
    const read = readMacros(text);
    return read.ok ? read : { ok: false, message: sayMacrosProblem(read.problem) };
  },
};
