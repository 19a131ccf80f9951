import type { Report } from '../core/checker.ts';
import type { Remark } from '../core/words/remark.ts';
import { sayOmitted } from '../core/words/sayReport.ts';

const findingsShown = 20;

/** The verdict, what was read and how, the first faults, and the facts. */
export function reportAsText(report: Report): string {
  const read = [{ label: 'Read', text: report.asText() }, ...report.notes.map((text) => ({ label: 'Note', text }))];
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

export function reportAsJson(report: Report): string {
  const { kind, ok, headline, findings, omitted, notes } = report;
  return JSON.stringify({ kind, ok, headline, findings, omitted, notes, ...report.asJson() });
}
