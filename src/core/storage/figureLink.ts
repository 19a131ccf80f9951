import * as v from 'valibot';
import type { Format } from './format.ts';
import { shallowJson } from './shallowJson.ts';

/** A figure's id, and its state as names with their values, in the order in which to set them. */
export type FigureLink = { id: string; state: [name: string, value: unknown][] };

export const figureFormat: Format<FigureLink> = {
  name: 'figure',
  schema: v.object({ id: v.string(), state: v.array(v.tuple([v.string(), shallowJson])) }),
};
