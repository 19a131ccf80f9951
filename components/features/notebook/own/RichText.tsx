import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Bundle } from '../../richText/imageIn.ts';
import { AsText } from './AsText.tsx';
import { typesetter, usePart } from './parts.ts';

type Props = {
  source: string;
  /** Not Markdown. */
  isHtml?: boolean;
  attachments?: Record<string, Bundle>;
  /** TeX from earlier cells. */
  definitions: string[];
  /** The text to show if nothing of the HTML is safe. */
  otherwise?: string;
};

/** The only way by which a notebook's HTML enters the page. Without the typesetter, text is shown as it was typed. */
export function RichText({ source, isHtml, attachments, definitions, otherwise }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const { value: tools, failed } = usePart(typesetter);
  const html = useMemo(
    () => (isHtml ? tools?.htmlWithTex(source) : tools?.markdownToHtml(source, attachments)) ?? '',
    [tools, source, isHtml],
  );
  useLayoutEffect(() => {
    if (!tools) return;
    const safe = tools.sanitise(html, definitions);
    const isEmpty = otherwise !== undefined && !safe.textContent?.trim() && !safe.querySelector('img');
    const plain = Object.assign(document.createElement('pre'), { className: 'printed', textContent: otherwise });
    box.current?.replaceChildren(isEmpty ? plain : safe);
  }, [tools, html, definitions.join('\n'), otherwise]);
  return tools ? <div ref={box} class="rich-text" /> : <AsText text={otherwise || source} failed={failed} />;
}
