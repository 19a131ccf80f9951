import { sayNotAllowed } from '../../../src/core/words/field.ts';
import { sayTextNote } from '../../../src/core/words/sayText.ts';
import type { Graph } from '../../../src/subjects/group/math/graphPuzzle.ts';
import { readGraph } from '../../../src/subjects/group/notation/readGraph.ts';
import { sayGraphProblem } from '../../../src/subjects/group/words/puzzles.ts';
import type { Field } from '../../kit/controls/field.ts';

export const [least, most] = [3, 12];
const allowed = `${least} to ${most} vertices`;
const presets = { 'A cycle': '1-2-3-4-5-6-1', 'The 2×3 frame': '1-2-3-4-5-6-1 2-5', 'Two triangles': '5-1-2-5-3-4-5' };

export const graphField: Field<Graph> = {
  label: 'Graph',
  hint: `Edges such as 1-2, or paths such as 1-2-3, on ${allowed}`,
  presets: Object.entries(presets).map(([name, text]) => ({ name, text: () => text })),
  read(text) {
    const read = readGraph(text);
    if (!read.ok) return { ok: false, message: sayGraphProblem(read.problem) };
    const { size } = read.value;
    return least <= size && size <= most
      ? { ok: true, value: read.value, said: read.notes.map(sayTextNote) }
      : { ok: false, message: sayNotAllowed(allowed, `The last vertex is ${size}.`) };
  },
};
