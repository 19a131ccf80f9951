import { existsSync, readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { longestLink } from '../core/storage/link.ts';
import { fail } from './fail.ts';

export type Address = { port: number; host: string };

/** Serves the built book from its folder, and nothing outside it. */
export function serve(site: string, { port, host }: Address): Server | undefined {
  if (!existsSync(join(site, 'index.html'))) {
    fail('The book is not built. Run `npm run build`, or `npm start` to build and serve it.');
    return undefined;
  }
  const missing = join(site, '404.html');
  const notFound = existsSync(missing) ? readFileSync(missing) : 'There is no such page.';
  const files = sirv(site, {
    etag: true,
    gzip: true,
    // Looks each file up when asked, so that a rebuild under a running server is served and crashes nothing.
    dev: true,
    onNoMatch: (_request, response) =>
      response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' }).end(notFound),
  });
  // A link to a figure can be longer than Node allows by default, and is sent again as the referrer.
  const server = createServer({ maxHeaderSize: 3 * longestLink }, (request, response) => {
    // The book has no use for ranges, and sirv throws on one that runs backwards.
    delete request.headers.range;
    // sirv only pipes the file, which stays open if the download is cancelled.
    response.on('pipe', (file) => response.on('close', () => file.destroy()));
    files(request, response);
  });
  server.on('error', ({ code, message }: NodeJS.ErrnoException) =>
    fail(
      code === 'EADDRINUSE'
        ? `Port ${port} is taken. Stop what is using it, or choose another with --port.`
        : `Cannot serve on ${host}, port ${port}: ${message}`,
    ),
  );
  return server.listen(port, host, () => {
    const name = host.includes(':') ? `[${host}]` : host;
    console.log(`Permutarium is at http://${name}:${(server.address() as AddressInfo).port}/ (Ctrl+C stops it)`);
  });
}
