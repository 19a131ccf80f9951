import names from 'virtual:library-names';
import type { CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';

/** Offers the library's names, and after `draw.` the names in that. */
export function completeLibrary(context: CompletionContext): CompletionResult | null {
  if (/Comment|String/.test(syntaxTree(context.state).resolveInner(context.pos, -1).name)) return null;
  const typed = context.matchBefore(/(\w*\.)?\w*/);
  if (!typed || (typed.text === '' && !context.explicit)) return null;
  const ownerOf = (name: string): string => name.slice(0, name.indexOf('.') + 1);
  const owner = ownerOf(typed.text);
  const options = names
    .filter(({ name }) => ownerOf(name) === owner)
    .map(({ name, parameters, about }) => ({
      label: name.slice(owner.length),
      detail: parameters,
      info: about?.replaceAll('`', ''),
    }));
  return { from: typed.from + owner.length, options, validFor: /^\w*$/ };
}
