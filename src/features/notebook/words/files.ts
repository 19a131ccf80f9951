import { capitalised, numeral } from '../../../core/words/phrases.ts';

type Limits = { bytes: number; cells: number };

const megabytes = ({ bytes }: Limits): string => `${bytes / 2 ** 20} MB`;

/** `subject` is a file's name, or "This link". */
export function sayRefusal(
  subject: string,
  { problem, where }: { problem: string; where?: string },
  limits: Limits,
): string {
  const causes: Record<string, string> = {
    large: `is too large: a notebook may take at most ${megabytes(limits)}. Clearing its outputs may help`,
    long: `is too long: a notebook may have at most ${numeral(limits.cells)} cells`,
    notJson: 'is not a notebook, or is cut short: it cannot be read as JSON',
    foreign: 'is not a Jupyter notebook',
    version: 'is not in version 4 of the notebook format. Save it again from Jupyter',
    damaged: `is damaged at ${where}`,
  };
  return `${subject} ${causes[problem]}.`;
}

export function sayForeignLanguage(language: string): string {
  return `This notebook is written in ${capitalised(language)}. You can read it here, but its cells will not run, because the book runs only TypeScript and JavaScript.`;
}

export function sayOutputsUnsaved(limits: Limits): string {
  return `That cell’s outputs are shown but not saved: they would take the notebook past ${megabytes(limits)}.`;
}

export const linkTooLong = 'This notebook is too long for a link. Download it, and send the file instead.';
export const chapterMissing = 'That chapter could not be loaded.';
export const partMissing =
  'This is shown as plain text, because the program that draws it could not be loaded. Check the connection, and reload the page.';
export const notebookMissing = 'This browser holds no such notebook. To pass one on, use Share or Download.';
export const notebookDeleted = 'That notebook was deleted. You can bring it back from “Deleted notebooks”.';

export const untitled = 'Untitled';

export const sayDraft = 'Not saved yet. It is kept in this browser from your first change.';
export const saySaved = 'Saved in this browser.';
