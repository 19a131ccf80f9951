import { serveJob } from '../../../core/job.ts';
import { makeSheets } from '../makeSheets.ts';

serveJob(makeSheets);
