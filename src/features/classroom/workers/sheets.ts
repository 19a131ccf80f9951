import { makeSheets } from '../classroom/makeSheets.ts';
import { serveJob } from './job.ts';

serveJob(makeSheets);
