import type { Report } from '../core/checker.ts';
import { writeGrid, writeRows } from '../core/notation/writeGrid.ts';
import { counted } from '../core/words/phrases.ts';
import { longestShown, type Remark } from '../core/words/remark.ts';
import { sayShape } from '../core/words/sayPlaces.ts';
import { sayOmitted } from '../core/words/sayReport.ts';
import type { Written } from '../subjects/permutation/math/checkPermutation.ts';
import { writeBoard } from '../subjects/queens/notation/writeBoard.ts';

const widestShown = 24;
const findingsShown = 20;

function asWritten(written: Written): string {
  const rows = written.notation === 'cycles' ? written.cycles : [written.outputs];
  const count = rows.reduce((total, { length }) => total + length, 0);
  if (count > longestShown) return counted(count, 'entry', 'entries');
  if (written.notation === 'cycles') return rows.map((cycle) => `(${cycle.join(' ')})`).join('');
  if (written.notation === 'oneLine') return written.outputs.join(' ');
  return writeRows([written.inputs.map(String), written.outputs.map(String)]);
}

function whatWasRead(report: Report): string {
  if (report.kind === 'permutation') return asWritten(report.written);
  const shape = report.kind === 'queens' ? report.placement : report.grid;
  const isLarge = Math.max(shape.rows, shape.columns) > widestShown;
  if (report.kind !== 'queens') {
    return isLarge ? `${sayShape(shape)} cells` : writeGrid(report.grid, report.kind === 'puzzle' ? '_' : '0');
  }
  const { placement } = report;
  return isLarge ? `${counted(placement.queens.length, 'queen')} on ${sayShape(shape)} squares` : writeBoard(placement);
}

/** The verdict, what was read and how, the first faults, and the facts. */
export function reportAsText(report: Report): string {
  const read = [{ label: 'Read', text: whatWasRead(report) }, ...report.notes.map((text) => ({ label: 'Note', text }))];
  const width = Math.max(...[...read, ...report.remarks].map(({ label }) => label.length)) + 2;
  const labelled = ({ label, text }: Remark): string =>
    label.padEnd(width) + text.replaceAll('\n', `\n${' '.repeat(width)}`);
  const faults = report.findings.slice(0, findingsShown).map(({ message }) => `- ${message}`);
  const omitted = report.omitted + report.findings.length - faults.length;
  if (omitted > 0) faults.push(sayOmitted(omitted));
  return [[report.headline], read.map(labelled), faults, report.remarks.map(labelled)]
    .filter(({ length }) => length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
