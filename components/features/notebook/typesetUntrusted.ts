import katex from 'katex';

/** A reader's TeX as HTML. Bad TeX is shown as it was typed, and no command may make a link or fetch anything. */
export function typesetUntrusted(tex: string, displayMode: boolean): string {
  const errorColor = 'var(--conflict)';
  return katex
    .renderToString(tex, { displayMode, throwOnError: false, trust: false, strict: false, maxSize: 20, errorColor })
    .replace('class="katex-display"', '$& tabindex="0"');
}
