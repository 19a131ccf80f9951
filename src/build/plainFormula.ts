import { bracketed, script } from '../core/words/script.ts';
import { attribute, type Element, elementsUnder } from './html.ts';

const ownText = (element: Element): string =>
  element.childNodes.map((child) => ('value' in child ? child.value : '')).join('');

/** An operator between two things has a space on each side. */
function spaced(operator: Element, text: string): string {
  if (/^[,;]$/.test(text)) return `${text} `;
  const row = elementsUnder(operator.parentNode as Element);
  const before = row[row.indexOf(operator) - 1];
  const isPrefix = !before || (before.tagName === 'mo' && !/^[)\]}|!…⋯]$/.test(ownText(before)));
  return !isPrefix && /^[=≠≡<>≤≥+−×⋅∘∈∉⊆∪∩→↦∼≈]$|mod/.test(text) ? ` ${text} ` : text;
}

/** A formula's MathML as one line of plain text, such as "(pq)⁻¹ = q⁻¹p⁻¹". */
export function plainFormula(element: Element): string {
  const parts = elementsUnder(element).map(plainFormula);
  const own = ownText(element);
  const text = (own + parts.join('')).replace(/[\u2061-\u2064\u200b]/g, '');
  switch (element.tagName) {
    case 'annotation':
    case 'mphantom':
      return '';
    case 'mspace':
      return ' ';
    case 'mo':
      return own === '\u2061' ? ' ' : spaced(element, text);
    case 'msup':
      return parts[0] + script('^', parts[1]);
    case 'msub':
    case 'munder':
      return parts[0] + script('_', parts[1]);
    case 'msubsup':
    case 'munderover':
      return parts[0] + script('_', parts[1]) + script('^', parts[2]);
    case 'mfrac':
      return attribute(element, 'linethickness') === '0px' ? parts.join(' choose ') : parts.map(bracketed).join('/');
    case 'msqrt':
      return `√${bracketed(text)}`;
    case 'mtr':
      return parts.join(' ');
    case 'mtable':
      return parts.join('; ');
    default:
      return text;
  }
}
