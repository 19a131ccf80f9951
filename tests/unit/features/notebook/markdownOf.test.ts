// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { markdownOf } from '../../../../components/features/notebook/travel/markdownOf.ts';
import { markdownToHtml } from '../../../../components/features/richText/markdownToHtml.ts';

test('in a notebook a problem keeps its solution folded, and a term is plain text', () => {
  const problem = document.createElement('div');
  problem.innerHTML = `<p><span>Squares</span> <small class="level">hard</small></p>
    <p>Take a <a class="term" href="../../glossary/#group">group</a>, as in <a href="#one">Lemma 1</a>.</p>
    <details class="answer withheld"> <summary>Solution</summary> <p>It is <em>abelian</em>.</p> </details>`;
  const html = markdownToHtml(markdownOf(problem, 'https://example.org/part/page/'));
  expect(html.replaceAll('\n', '')).toBe(
    '<p>Squares (hard)</p><p>Take a group, as in <a href="https://example.org/part/page/#one">Lemma 1</a>.</p>' +
      '<details><summary>Solution</summary><p>It is <em>abelian</em>.</p></details>',
  );
});
