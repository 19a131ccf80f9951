import { type Standings, type Trial, timeMethods } from '../math/magic/timeMethods.ts';
import { serveJob } from './job.ts';

serveJob<Trial, Standings, Standings>((trial, report) => timeMethods(trial, () => performance.now(), report));
