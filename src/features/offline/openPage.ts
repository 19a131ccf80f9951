import { matchPrecache } from 'workbox-precaching';
import { root } from './scope.ts';

/** How long, in milliseconds, a silent network is given before the saved page is shown. */
const patience = 3000;

async function savedPage(address: string): Promise<Response | undefined> {
  const { origin, pathname, search } = new URL(address);
  const path = origin + pathname;
  if (path.endsWith('/')) return matchPrecache(`${path}index.html`);
  return (await matchPrecache(`${path}/index.html`)) ? Response.redirect(`${path}/${search}`) : matchPrecache(path);
}

/** The server is asked first, so that any visit brings the latest edition. The saved page stands in when it fails. */
export async function openPage(request: Request): Promise<Response> {
  // The browser's own cache might give an edition whose files have since gone.
  const asked = fetch(request, { cache: 'no-cache' }).catch(() => undefined);
  const prompt = await Promise.race([asked, new Promise<undefined>((resolve) => setTimeout(resolve, patience))]);
  if (prompt && prompt.status !== 404 && prompt.status < 500) return prompt;

  const page = (await savedPage(request.url)) ?? (await asked);
  if (page) return page;
  const missing = await matchPrecache(`${root}404.html`);
  return missing ? new Response(missing.body, { status: 404, headers: missing.headers }) : Response.error();
}
