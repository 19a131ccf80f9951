import { serveJob } from '../../../core/job.ts';
import { type Standings, type Trial, timeMethods } from '../math/timeMethods.ts';

serveJob<Trial, Standings, Standings>((trial, report) => timeMethods(trial, () => performance.now(), report));
