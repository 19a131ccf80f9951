import { serveJob } from '../../../core/job.ts';
import { outlineSolution } from '../math/outlineSolution.ts';

serveJob(outlineSolution);
