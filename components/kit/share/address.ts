/**
 * What the address names, and the state that it carries. Short state is in the query, as `?s=…#id`. Long state is in the
 * fragment, as `#id&s=…`, which no host sees.
 */
export function addressed(): { id: string; packed: string | null } {
  const [id, ...rest] = location.hash.slice(1).split('&');
  return { id, packed: new URLSearchParams(rest.join('&')).get('s') ?? new URLSearchParams(location.search).get('s') };
}

/** Takes the state out of the query, and leaves `embed`. */
export function dropState(): void {
  const search = location.search.replace(/(?<=[?&])s=[^&]*&?/, '').replace(/[?&]$/, '');
  history.replaceState(null, '', location.pathname + search + location.hash);
}
