// Workbox drops an edition's files as soon as the next takes over, but a tab that is still open may yet ask for them.

import { cacheNames } from 'workbox-core';
import { hashedFile } from './hashedFile.ts';
import { root, scope } from './scope.ts';

const prefix = `permutarium-former ${root} `;

/** The entry of a former edition's cache that lists the tabs for which it is kept. */
const tabList = `${root}tabs`;

/** An edition has no `tabs` until its successor has taken over. */
type Former = { name: string; tabs?: string[] };

async function formerEditions(): Promise<Former[]> {
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix));
  return Promise.all(
    names.map(async (name) => ({ name, tabs: await (await caches.match(tabList, { cacheName: name }))?.json() })),
  );
}

async function openTabs(): Promise<string[]> {
  const tabs = await scope.clients.matchAll({ includeUncontrolled: true });
  return tabs.filter(({ url }) => url.startsWith(root)).map(({ id }) => id);
}

/** Copies the present edition's hashed files, before the next edition takes over. */
export async function setEditionAside(): Promise<void> {
  if (!scope.registration.active) return;
  // These are left from an update that was cut short.
  for (const { name, tabs } of await formerEditions()) if (!tabs) await caches.delete(name);
  const [present, former] = [await caches.open(cacheNames.precache), await caches.open(prefix + crypto.randomUUID())];
  for (const request of await present.keys()) {
    const response = hashedFile.test(request.url) && (await present.match(request));
    if (response) await former.put(request, response);
  }
}

/**
 * Keeps the edition just set aside for the tabs now open. At the first update that it lives through, a tab shows the
 * outgoing edition or already the incoming one. So it needs the editions that its first two updates retire, and no more.
 */
export async function keepForOpenTabs(): Promise<void> {
  const formers = await formerEditions();
  const keptFor = (tab: string): number => formers.filter(({ tabs }) => tabs?.includes(tab)).length;
  const needy = (await openTabs()).filter((tab) => keptFor(tab) < 2);
  for (const { name, tabs } of formers)
    if (!tabs) await (await caches.open(name)).put(tabList, new Response(JSON.stringify(needy)));
}

export async function dropUnneededEditions(): Promise<void> {
  const formers = await formerEditions();
  const open = await openTabs();
  for (const { name, tabs } of formers) if (tabs && !tabs.some((tab) => open.includes(tab))) await caches.delete(name);
}
