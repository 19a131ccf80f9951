import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

// KaTeX is large, so the browser loads it only for a cell that shows TeX.
let loaded = import.meta.env.SSR ? await import('../richText/typesetUntrusted.ts') : undefined;

export function Formula({ tex, display = false }: { tex: string; display?: boolean }): JSX.Element {
  const [typesetter, setTypesetter] = useState(loaded);
  useEffect(() => {
    void import('../richText/typesetUntrusted.ts').then((module) => {
      loaded = module;
      setTypesetter(module);
    });
  }, []);
  const Tag = display ? 'div' : 'span';
  const html = { __html: typesetter?.typesetUntrusted(tex, display) ?? '' };
  return <Tag class={display ? 'equation' : 'formula'} data-tex={tex} dangerouslySetInnerHTML={html} />;
}
