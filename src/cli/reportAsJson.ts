import type { Report } from '../core/checker.ts';
import { toRows } from '../core/math/grid.ts';
import { columnsOf } from '../subjects/queens/math/placement.ts';

function whatWasRead(report: Report): object {
  if (report.kind === 'magic' || report.kind === 'puzzle') return { grid: toRows(report.grid), facts: report.facts };
  if (report.kind === 'queens') {
    const { placement, facts } = report;
    const board = { rows: placement.rows, columns: placement.columns };
    return { columns: columnsOf(placement), board, facts };
  }
  if (!report.facts) return report.written.notation === 'oneLine' ? { oneLine: report.written.outputs } : {};
  const { oneLine, inversions, order, ...facts } = report.facts;
  // An order can have hundreds of digits, which a JSON number would round.
  return { oneLine, inversions, facts: { ...facts, order: String(order) } };
}

export function reportAsJson(report: Report): string {
  const { kind, ok, headline, findings, omitted, notes } = report;
  return JSON.stringify({ kind, ok, headline, findings, omitted, notes, ...whatWasRead(report) });
}
