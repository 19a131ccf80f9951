import { strToU8, Zip, ZipDeflate } from 'fflate';
import { render } from 'preact';
import { fileName } from '../../../../src/core/storage/file.ts';
import { distinctNames } from '../../../../src/features/classroom/files.ts';
import { feedbackPath } from '../../../../src/features/classroom/platforms/sender.ts';
import { type ClassProgress, titleOf } from '../../../../src/features/classroom/words/marking.ts';
import { download } from '../../../kit/storage/download.ts';
import { loadProse } from '../Prose.tsx';
import { FeedbackSheet, type Returned } from './FeedbackSheet.tsx';
import { standalonePage } from './standalonePage.ts';

/** In milliseconds: the page gets a turn this often. */
const longestTurn = 40;

/** A timer would be held to one a second while the tab is hidden, and a message is not. */
function pause(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  });
}

function feedbackPage(returned: Returned): string {
  const box = document.createElement('div');
  render(<FeedbackSheet {...returned} />, box);
  const page = standalonePage(`${titleOf(returned.assignment.title)}: ${returned.row.student}`, box.children[0]);
  render(null, box);
  return page;
}

/** Saves one student's file, or everyone's in an archive. */
export async function downloadFeedback(
  all: Returned[],
  isOne: boolean,
  report: (progress: ClassProgress) => void,
  signal: AbortSignal,
): Promise<void> {
  await loadProse();
  const { title } = all[0].assignment;
  const names = distinctNames(all.map(({ row }) => fileName([row.student, title], 'feedback.html')));
  if (isOne) return download(names[0], 'text/html', feedbackPage(all[0]));

  const pieces: BlobPart[] = [];
  const archive = new Zip((_, piece) => pieces.push(piece as Uint8Array<ArrayBuffer>));
  let paused = performance.now();
  for (const [done, returned] of all.entries()) {
    const file = new ZipDeflate(feedbackPath(returned.row.sender, names[done]));
    archive.add(file);
    file.push(strToU8(feedbackPage(returned)), true);
    if (performance.now() - paused < longestTurn) continue;
    report({ stage: 'drawing', done, total: all.length });
    await pause();
    if (signal.aborted) return;
    paused = performance.now();
  }
  archive.end();
  download(fileName([title], 'feedback.zip'), 'application/zip', new Blob(pieces));
}
