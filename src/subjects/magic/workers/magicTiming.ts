import { serveJob } from '../../../core/job.ts';
import { type RaceSettings, type Standings, timeMethods } from '../math/timeMethods.ts';

serveJob<RaceSettings, Standings, Standings>((settings, report) =>
  timeMethods(settings, () => performance.now(), report),
);
