import { type Catalogue, catalogueFour } from '../math/magic/catalogueFour.ts';
import type { SearchProgress } from '../math/magic/searchFour.ts';
import { serveJob } from './job.ts';

serveJob<undefined, SearchProgress, Catalogue>((_input, report) => catalogueFour(report));
