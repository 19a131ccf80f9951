import type { Grid } from '../../../../core/math/grid.ts';
import { orderFrom } from './loop.ts';
import { loopMethod } from './loopMethod.steps.ts';
import type { Macro } from './macros.ts';

/** The moves that bring `tile` to follow `after`, and the board that they leave. */
export type TableLine = { tile: number; after?: number; macros: Macro[]; board: Grid };

/** The loop method's macro moves, a line for each tile that needs any. The anchor's own line, the last, takes it home. */
export function moveTable(start: Grid, anchor = 1): TableLine[] {
  const order = orderFrom(anchor);
  const lines = new Map<number, TableLine>();
  for (const step of loopMethod(start, anchor)) {
    if (step.label === 'blankHome' || step.slides === '') continue;
    const { tile, macro, board } = step;
    const macros = [...(lines.get(tile)?.macros ?? []), macro];
    lines.set(tile, { tile, after: order[order.indexOf(tile) - 1], macros, board });
  }
  return [...lines.values()];
}
