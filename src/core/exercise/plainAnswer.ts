import { plainSigns } from '../notation/plainText.ts';
import { withoutLineNumbers } from '../notation/stripRemarks.ts';
import { texRows } from '../notation/unwrap.ts';

const texSigns: Record<string, string> = {
  cdot: '·',
  times: '×',
  div: '/',
  circ: '∘',
  to: '→',
  mapsto: '→',
  rightarrow: '→',
  leftarrow: '←',
  uparrow: '↑',
  downarrow: '↓',
  leftrightarrow: '↔',
  square: '_',
  left: '',
  right: '',
  quad: ' ',
  qquad: ' ',
};

function withoutTex(text: string): string {
  return texRows(text.replace(/\${1,2}([^$]+)\${1,2}/g, '$1'))
    .replace(/\\(?:text\w{0,2}|math\w\w|boxed)\{([^{}]*)\}/g, '$1')
    .replace(/\\([a-z]+)/g, (command, name: string) => (Object.hasOwn(texSigns, name) ? texSigns[name] : command))
    .replace(/\\[ ,;:![\]()]/g, ' ')
    .replace(/\\(?=[{}_])/g, '')
    .replaceAll('{,}', ',');
}

/** A phone makes a long dash of two hyphens, and its arrows are emoji. NFKC would turn a raised 2 into a plain one. */
function withPlainSigns(text: string): string {
  const marked = text
    .replaceAll('—', '--')
    .replace(/[⁰¹²³⁴-⁻]+/g, '^$&')
    .replace(/[₀-₋]+/g, '_$&');
  return (
    plainSigns(marked.normalize('NFKC'))
      .replace(/<-{1,2}>/g, '↔')
      // Straight after the move A or B, a hyphen may be its sign.
      .replace(/(?<![AB]-?)\|?-{1,2}>|=>|[↦⟶⟼⇒➡]/gi, '→')
      .replace(/[⬅⬆⬇]/g, (arrow) => '←↑↓'['⬅⬆⬇'.indexOf(arrow)])
      .replace(/[‘’]/g, "'")
      .replace(/[⋅•]/g, '·')
  );
}

/** One spelling of all that any answer may be spelled with. It drops nothing that could change what is meant. */
export function plainAnswer(text: string): string {
  const lines = withoutTex(withPlainSigns(text))
    .split('\n')
    .map((line) => line.replace(/ +/g, ' ').replace(/^ | $/g, ''));
  const bare = lines
    .filter((line) => line.trim() !== '')
    .join('\n')
    .replace(/^(?:the |my )?ans(?:wer)?(?: is:?| ?[:=])\s*(?=\S)/i, '')
    .replace(/^(["'`]|\*\*)([^"'`*]+)\1$/, '$2');
  // On one line, "1." may be the first entry: a phone puts a full stop for two spaces.
  return withoutLineNumbers(bare, 2);
}
