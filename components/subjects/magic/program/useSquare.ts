import { useEffect, useMemo } from 'preact/hooks';
import type { Grid } from '../../../../src/core/math/grid.ts';
import { type Method, methods } from '../../../../src/subjects/magic/math/methods.ts';
import { shades } from '../../../../src/subjects/magic/math/shades.ts';
import type { Shading, ShadingRequest } from '../../../../src/subjects/magic/workers/magicShading.ts';
import { useJob } from '../../../kit/jobs/useJob.ts';

/** Past this order a cell is smaller than a pixel, and building the square would hold up a slow phone. */
const mostAtOnce = 400;

const spawn = (): Worker =>
  new Worker(new URL('../../../../src/subjects/magic/workers/magicShading.ts', import.meta.url), { type: 'module' });

/** A square and the dots of its heat map. While a worker builds a large one there are neither, and a `status` says why. */
export function useSquare(order: number, method: Method): { square?: Grid; dots?: Grid; status?: string } {
  const { state, start } = useJob<ShadingRequest, never, Shading>(spawn);
  const small = useMemo(() => {
    if (order > mostAtOnce) return undefined;
    const square = methods[method](order);
    return { square, dots: shades(square, 1) };
  }, [order, method]);
  useEffect(() => {
    if (!small) start({ order, method });
  }, [order, method]);
  if (small) return small;
  if (state.status === 'done' && state.result.order === order && state.result.method === method) return state.result;
  return {
    status: state.status === 'failed' ? `The square could not be built. ${state.message}` : 'Building the square…',
  };
}
