import { transfer } from 'comlink';
import { serveJob } from '../../../core/job.ts';
import type { Grid } from '../../../core/math/grid.ts';
import { type Method, methods } from '../math/methods.ts';
import { shades } from '../math/shades.ts';

export type ShadingRequest = { order: number; method: Method };
export type Shading = ShadingRequest & { square: Grid; dots: Grid };

/** Four cells a side make a dot, since the marks repeat in fours. */
serveJob<ShadingRequest, never, Shading>(({ order, method }) => {
  const square = methods[method](order);
  return transfer({ order, method, square, dots: shades(square, 4) }, [square.cells.buffer]);
});
