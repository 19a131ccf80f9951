import type { MdastNode, MdastPluginEntry } from 'satteri';
import { bundledLanguagesInfo } from 'shiki';
import { pageOf } from './pageOf.ts';
import { childrenOf } from './source.ts';

const hasPlainFence = (node: MdastNode): boolean =>
  node.type === 'code' ? !node.meta : childrenOf(node).some(hasPlainFence);

/** Sets a fence that is only to be read as a `<Listing>`, so that all the book's code has one look. */
export const fences: MdastPluginEntry = ({ fileURL }) => {
  if (!fileURL) return undefined;
  return {
    name: 'fences',
    before(root, context) {
      if (!hasPlainFence(root)) return;
      const value = "import FenceListing from '/components/features/book/Listing.astro';";
      context.appendChild(root, { type: 'mdxjsEsm', value });
    },
    code({ lang, meta, value }) {
      if (meta) return undefined;
      const language = bundledLanguagesInfo.find(({ id, aliases = [] }) => [id, ...aliases].includes(lang ?? ''));
      if (!language) throw new Error(`${pageOf(fileURL)}: expected a fence to name its language, but found "${lang}".`);
      const attributes = Object.entries({ file: language.name, language: language.id, code: value }).map(
        ([name, text]) => ({
          type: 'mdxJsxAttribute' as const,
          name,
          // An expression, because JSX would change the white space and the entities in a text.
          value: { type: 'mdxJsxAttributeValueExpression' as const, value: JSON.stringify(text) },
        }),
      );
      return { type: 'mdxJsxFlowElement', name: 'FenceListing', attributes, children: [] };
    },
  };
};
