import { outlineSolution } from '../math/queens/outlineSolution.ts';
import { serveJob } from './job.ts';

serveJob(outlineSolution);
