import { standings } from '../math/puzzle/shortest/standings.ts';
import { serveJob } from './job.ts';

serveJob(standings);
