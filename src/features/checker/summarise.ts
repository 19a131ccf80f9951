import type { PermutationReport, Report, Unreadable } from '../../core/checker.ts';
import { at, type Cell, cellsOf, type Grid, isOnBoard, type Shape } from '../../core/math/grid.ts';
import type { Line } from '../../core/math/lines.ts';
import { range } from '../../core/math/range.ts';
import type { Placement } from '../../subjects/queens/math/placement.ts';

/** A finding as a page shows it: its sentence, and what to mark. */
export type Fault = { kind: string; message: string; cells: Cell[]; line?: Line };

/** What was read, or its top left corner. A permutation is a grid of one or two rows. */
export type Picture =
  | { kind: 'magic'; grid: Grid; target: number }
  | { kind: 'puzzle'; grid: Grid }
  | { kind: 'permutation'; grid: Grid }
  | { kind: 'queens'; placement: Placement };

/** A report cut down to what a page can show, however large the input was. */
export type Summary = Pick<Report, 'readable' | 'ok' | 'headline' | 'notes' | 'omitted' | 'remarks'> & {
  faults: Fault[];
  picture?: Picture;
  /** The size of the whole, where the picture is only a corner. */
  whole?: Shape;
};

const longestSideDrawn = 30;
const cornerSide = 10;

function drawnPart({ rows, columns }: Shape): Shape {
  const side = Math.max(rows, columns) <= longestSideDrawn ? longestSideDrawn : cornerSide;
  return { rows: Math.min(rows, side), columns: Math.min(columns, side) };
}

function rowsOf({ written, facts }: PermutationReport): number[][] {
  if (facts) return [range(facts.first, facts.first + facts.oneLine.length - 1), facts.oneLine];
  if (written.notation === 'cycles') return [];
  return written.notation === 'oneLine' ? [written.outputs] : [written.inputs, written.outputs];
}

function pictureOf(report: Report): Pick<Summary, 'picture' | 'whole'> {
  const rows = report.kind === 'permutation' ? rowsOf(report) : [];
  const shape =
    report.kind === 'permutation'
      ? { rows: rows.length, columns: rows[0]?.length ?? 0 }
      : report.kind === 'queens'
        ? report.placement
        : report.grid;
  if (shape.rows === 0) return {};
  const part = drawnPart(shape);
  const whole =
    part.rows < shape.rows || part.columns < shape.columns ? { rows: shape.rows, columns: shape.columns } : undefined;
  const gridOf = (entry: (cell: Cell) => number): Grid => ({ ...part, cells: cellsOf(part).map(entry) });

  switch (report.kind) {
    case 'magic':
      return {
        whole,
        picture: { kind: 'magic', grid: gridOf((cell) => at(report.grid, cell)), target: report.facts.target },
      };
    case 'puzzle':
      return { whole, picture: { kind: 'puzzle', grid: gridOf((cell) => at(report.grid, cell)) } };
    case 'permutation':
      return { whole, picture: { kind: 'permutation', grid: gridOf(({ row, column }) => rows[row - 1][column - 1]) } };
    case 'queens': {
      const queens = report.placement.queens.filter((queen) => isOnBoard(part, queen));
      return { whole, picture: { kind: 'queens', placement: { ...part, queens } } };
    }
  }
}

function faultOf(finding: Report['findings'][number]): Fault {
  const row = 'row' in finding && finding.row === 'bottom' ? 2 : 1;
  const places: (Cell | number)[] = 'places' in finding ? finding.places : [];
  return {
    kind: finding.kind,
    message: finding.message,
    cells: places.map((place) => (typeof place === 'number' ? { row, column: place } : place)),
    line: finding.kind === 'wrongSum' ? finding.line : undefined,
  };
}

export function summarise(report: Report | Unreadable): Summary | Unreadable {
  if (!report.readable) return report;
  const { readable, ok, headline, notes, omitted, remarks } = report;
  return {
    readable,
    ok,
    headline,
    notes,
    omitted,
    remarks,
    faults: report.findings.map(faultOf),
    ...pictureOf(report),
  };
}
