import { serveJob } from '../../../core/job.ts';
import { standings } from '../math/shortest/standings.ts';

serveJob(standings);
