import { serveJob } from '../../../core/job.ts';
import { type Method, methods } from '../math/methods.ts';
import { exportSquare, type Format } from '../notation/exportSquare.ts';

export type ExportRequest = { order: number; method: Method; format: Format };

serveJob<ExportRequest, number, Blob>(
  ({ order, method, format }, report) =>
    new Blob([exportSquare(methods[method](order), format, report)], {
      type: format === 'csv' ? 'text/csv' : 'application/x-tex',
    }),
);
