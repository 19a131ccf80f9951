import Papa from 'papaparse';
import { serveJob } from '../../../core/job.ts';
import { type Survey, type SurveyBoard, type SurveyProgress, survey, surveyCounted } from '../math/survey.ts';
import { widened } from '../math/widened.ts';
import { sayListHeadings } from '../words/counts.ts';
import { countOnAllCores } from './countOnAllCores.ts';

/** A survey in a form that is quick to hand to the page. `file` is there only if the list is whole. */
export type Catalogue = Omit<Survey, 'solutions'> & { packed: Uint8Array; file?: Blob };

/** A board of fewer squares is counted before other workers could start. */
const fewestShared = 13 * 13;

async function surveyOf(board: SurveyBoard, report: (progress: SurveyProgress) => void): Promise<Survey> {
  if (board.torus || board.rows * board.columns < fewestShared) return survey(board, report);
  const total = await countOnAllCores(widened(board), (share, found) => report({ task: 'counting', share, found }));
  return surveyCounted(board, total, report);
}

serveJob<SurveyBoard, SurveyProgress, Catalogue>(async (board, report) => {
  const { solutions, ...counts } = await surveyOf(board, report);
  const isWhole = counts.total > 0 && solutions.length === counts.total;
  const csv = isWhole && `${Papa.unparse({ fields: sayListHeadings(board), data: solutions })}\r\n`;
  return {
    ...counts,
    packed: Uint8Array.from(solutions.flat()),
    file: csv ? new Blob([csv], { type: 'text/csv' }) : undefined,
  };
});
