import { counted, listed } from '../../../core/words/phrases.ts';

export const cannotDraw = 'This picture cannot be drawn.';

export function stepsCut(held: number): string {
  return `The algorithm goes on, but the player holds only its first ${counted(held, 'step')}.`;
}

export function sayPlot(x: string, y: string, series: { name: string; points: unknown[] }[]): string {
  const parts = series.map(({ name, points }) => `${name ? `${name} with ` : ''}${counted(points.length, 'point')}`);
  return `A plot of ${y || 'y'} against ${x || 'x'}: ${listed(parts)}.`;
}
