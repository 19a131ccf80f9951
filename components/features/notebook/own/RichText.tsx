import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { sanitise } from './sanitise.ts';

/** The only way by which a notebook's HTML enters the page. */
export function RichText({ html }: { html: string }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.replaceChildren(sanitise(html)), [html]);
  return <div ref={box} class="rich-text" />;
}
