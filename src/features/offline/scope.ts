type Lasting = Event & { waitUntil(work: Promise<unknown>): void };

type Events = {
  install: Lasting;
  activate: Lasting;
  message: Lasting;
  fetch: Lasting & { request: Request; respondWith(response: Promise<Response>): void };
};

/** What is used of the service worker's global. TypeScript's own types for it cannot share a project with the DOM's. */
type Scope = {
  registration: ServiceWorkerRegistration;
  clients: { matchAll(options: { includeUncontrolled: boolean }): Promise<{ id: string; url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): void;
};

export const scope = globalThis as unknown as Scope;

/** The address of the book's home page. */
export const root: string = scope.registration.scope;
