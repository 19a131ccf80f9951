import { h, type JSX } from 'preact';
import { splitFormulas, type Token } from './splitFormulas.ts';

function element({ tag, text, power }: Token): JSX.Element {
  const base = h(tag, null, text);
  return power ? h('msup', null, base, h('mn', null, power)) : base;
}

/** An exercise's sentence, whose formulas a screen reader gets as MathML. The eye gets the text, which can wrap. */
export function WithMaths({ text }: { text: string }): JSX.Element {
  return (
    <>
      {splitFormulas(text).map(({ text, tokens }, index) =>
        tokens ? (
          <span key={index} class="plain-formula">
            <span aria-hidden="true">{text}</span>
            <span class="sr-only">{h('math', null, ...tokens.map(element))}</span>
          </span>
        ) : (
          text
        ),
      )}
    </>
  );
}
