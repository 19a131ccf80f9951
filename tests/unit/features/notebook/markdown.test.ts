// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { htmlWithTex, markdownToHtml } from '../../../../components/features/richText/markdownToHtml.ts';
import { freshMacros, typesetUntrusted } from '../../../../components/features/richText/typesetUntrusted.ts';
import { definitionsIn } from '../../../../src/features/notebook/markdown/withoutTex.ts';

/** The text, with each formula in ⟦ ⟧, and a display in ⟪ ⟫. */
function read(html) {
  const box = Object.assign(document.createElement('div'), { innerHTML: html });
  for (const span of box.querySelectorAll('[data-tex]')) {
    span.textContent = span.hasAttribute('data-display') ? `⟪${span.dataset.tex}⟫` : `⟦${span.dataset.tex}⟧`;
  }
  return box.textContent.replace(/\s+/g, ' ').trim();
}

test.each([
  ['\\begin{equation}\ns = 45\n- 30\n\\end{equation}', '⟪\\begin{equation} s = 45 - 30 \\end{equation}⟫'],
  ['So $$a\n=\nb$$ holds', 'So ⟪a = b⟫ holds'],
  ['| rule | name |\n|---|---|\n| $|i-j|$ | $\\|v\\|$ |', 'rule name ⟦|i-j|⟧ ⟦\\|v\\|⟧'],
  ['<table><tr><td>$n^2 &lt; a$</td></tr></table>', '⟦n^2 < a⟧'],
  ['$a<b$ and $c>d$, $x_1 * y_2 * z$', '⟦a<b⟧ and ⟦c>d⟧, ⟦x_1 * y_2 * z⟧'],
  ['Win $2 by solving $y = x^2$', 'Win $2 by solving ⟦y = x^2⟧'],
  ['From $5 to $6, or \\$x\\$; $ a $ and $2 + 2$', 'From $5 to $6, or $x$; ⟦ a ⟧ and ⟦2 + 2⟧'],
  ['\\(a\\) and \\\\(b\\\\), \\\\[c\\\\]\n\n\\[\nd\n\\]', '⟦a⟧ and ⟦b⟧, ⟪c⟫ ⟪ d ⟫'],
  ['The row \\[1, 2\\] is plain', 'The row [1, 2] is plain'],
  ['`$a` and $b$\n\n```\n$c$\n```\n\n    $d<e$', '$a and ⟦b⟧ $c$ $d<e$'],
  ['> $$\n> a\n> - b\n> $$', '⟪ a - b ⟫'],
  ['One $\n\nand another $', 'One $ and another $'],
])('%s', (source, text) => {
  expect(read(markdownToHtml(source))).toBe(text);
});

test('an output’s HTML has its formulas, but not in its scripts or attributes', () => {
  expect(read(htmlWithTex('<div title="$a$">$\\sqrt{2}$ \\[b\\]</div><code>$c$</code>'))).toBe('⟦\\sqrt{2}⟧ ⟪b⟫$c$');
});

test('an attachment is found in a tag, and whatever its name', () => {
  const attachments = { 'a b (1).png': { 'image/png': 'AAAA' }, 'a.png': { 'image/png': 'BBBB' } };
  const source = '![x](attachment:a b (1).png) ![y](attachment:a%20b%20(1).png) <img src="attachment:a.png">';
  const sources = [...markdownToHtml(source, attachments).matchAll(/<img src="data:image\/png;base64,(\w+)"/g)];
  expect(sources.map(([, data]) => data)).toEqual(['AAAA', 'AAAA', 'BBBB']);
});

test('what MathJax takes is typeset, with the macros of earlier cells', () => {
  const macros = freshMacros();
  const earlier =
    '$\\newcommand{\\sgn}{\\operatorname{sgn}}$ $x$ $$\\newcommand\\R{r} \\DeclareMathOperator{\\ord}{ord}$$';
  expect(definitionsIn(earlier)).toHaveLength(2);
  const later = [
    '\\sgn(p) \\ord \\R',
    '\\mbox{if } a \\label{eq:a_b}',
    '\\begin{eqnarray} S &=& 1 \\nonumber \\\\ &=& 2 \\end{eqnarray}',
  ];
  const fault = /katex-error|--conflict/;
  for (const tex of [...definitionsIn(earlier), ...later])
    expect(typesetUntrusted(tex, true, macros)).not.toMatch(fault);
  expect(typesetUntrusted('\\sgn', true)).toMatch(fault);
});

test('a text of many unmatched signs is read whole', () => {
  for (const sign of ['$1 ', '\\(', '`a ', '\\[\n', '\\begin{a}', '<a ']) {
    expect(markdownToHtml(`${sign.repeat(2000)} end`)).toContain('end');
  }
});
