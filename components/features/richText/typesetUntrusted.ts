import katex, { type KatexOptions } from 'katex';

export type Macros = NonNullable<KatexOptions['macros']>;

/** What Jupyter's MathJax has and KaTeX lacks. An equation is referred to by its label. */
export const freshMacros = (): Macros => ({
  '\\mbox': '\\text{#1}',
  '\\label': (context) => {
    Object(context).consumeArgs(1);
    return '';
  },
  '\\require': '\\label{#1}',
  '\\ref': '\\text{#1}',
  '\\eqref': '\\text{(#1)}',
});

/** MathJax lets any name be defined again. */
const forKatex = (tex: string): string =>
  tex
    .replace(
      /\\DeclareMathOperator(\*?)\s*(\{\s*\\\w+\s*\}|\\\w+)\s*\{((?:[^{}]|\{[^{}]*\})*)\}/g,
      '\\newcommand$2{\\operatorname$1{$3}}',
    )
    .replace(/\\(?:re)?newcommand\*?\s*(\{\s*\\\w+\s*\}|\\\w+)/g, '\\providecommand$1{}\\renewcommand$1')
    .replace(/\\begin\{eqnarray\*?\}/g, '\\begin{darray}{rcl}')
    .replace(/\\end\{eqnarray\*?\}/g, '\\end{darray}');

/**
 * A reader's TeX as HTML. Bad TeX is shown as it was typed, and no command may make a link or fetch anything. What it
 * defines is added to `macros`.
 */
export function typesetUntrusted(tex: string, displayMode: boolean, macros = freshMacros()): string {
  const limits = { throwOnError: false, trust: false, strict: false, maxSize: 20, errorColor: 'var(--conflict)' };
  return katex
    .renderToString(forKatex(tex), { ...limits, displayMode, macros, globalGroup: true })
    .replace('class="katex-display"', '$& tabindex="0"');
}

/** Typesets each span that has `data-tex`, after the `definitions`. */
export function typesetWithin(root: ParentNode, definitions: string[] = []): void {
  const [formulas, macros] = [root.querySelectorAll<HTMLElement>('span[data-tex]'), freshMacros()];
  if (formulas.length > 0) for (const tex of definitions) typesetUntrusted(tex, true, macros);
  for (const formula of formulas) {
    const isDisplay = formula.hasAttribute('data-display');
    formula.className = isDisplay ? 'equation' : 'formula long';
    formula.innerHTML = typesetUntrusted(formula.dataset.tex ?? '', isDisplay, macros);
  }
}
