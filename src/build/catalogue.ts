import { parseFragment } from 'parse5';
import type { MdastNode } from 'satteri';
import type { Catalogue, Item, Sort } from '../features/lectures/catalogue.ts';
import { loadKind } from '../features/subjects.ts';
import { attributeOf, idOf } from './attributes.ts';
import { cutShort } from './catalogueValues.ts';
import { chapters } from './chapters.ts';
import { elementsIn } from './html.ts';
import { counterOf, labelsOf, questionIdsOf } from './labels.ts';
import { plainFormula } from './plainFormula.ts';
import { childrenOf, isTag, sectionsOf, tagsBySection, textIn, treeOf } from './source.ts';
import { typeset } from './typeset.ts';

/** A program needs its editor and its trial, which are of no use on a wall. */
const { CodeExercise: _, ...numbered } = counterOf;
const sortOf: Record<string, string | undefined> = { ...numbered, Project: 'problem', Question: 'question' };

function plainText(page: string, node: MdastNode): string {
  if (node.type === 'inlineMath') {
    const math = elementsIn(parseFragment(typeset(node.value, false))).find(({ tagName }) => tagName === 'math');
    return math ? plainFormula(math) : '';
  }
  if (node.type === 'link' && node.children.length === 0) {
    const [address, id = ''] = node.url.split('#');
    return labelsOf(address.slice(1, -1) || page).get(id) ?? '';
  }
  // Only the built page has a computed value: see `withValues`.
  if (node.type === 'mdxTextExpression' || isTag(node, 'Tex')) return '…';
  const parts = childrenOf(node);
  return parts.length > 0 ? parts.map((part) => plainText(page, part)).join('') : textIn(node);
}

/** All that a slide can show of a page, read from its source. An exercise with no title has its `kind`. */
function itemsOf(page: string): (Item & { kind?: string })[] {
  const [labels, questions] = [labelsOf(page), questionIdsOf(page)];
  const headings = sectionsOf(page).map(([heading]) => plainText(page, heading));
  return tagsBySection(page, ...Object.keys(sortOf)).map(({ tag, section }) => {
    const sort = sortOf[tag.name ?? ''] as Sort;
    const id = sort === 'question' ? questions.shift() : idOf(tag);
    const paragraphs = childrenOf(tag).filter(({ type }) => type === 'paragraph');
    const words = paragraphs.at(sort === 'figure' ? -1 : 0);
    return {
      place: `${page}#${id}`,
      sort,
      label: labels.get(id ?? '') ?? 'Question',
      title: sort === 'question' ? undefined : attributeOf(tag, 'title'),
      section: headings[section],
      opening: words ? cutShort(plainText(page, words).replace(/\s+/g, ' ')) : '',
      kind: attributeOf(tag, 'kind'),
    };
  });
}

/** All that a slide can show, by chapter. */
export function catalogue(): Promise<Catalogue> {
  return Promise.all(
    chapters().map(async ({ id, number }) => {
      const [front] = childrenOf(treeOf(id));
      const title = /^title: ["']?(.*?)["']?$/m.exec('value' in front ? String(front.value) : '')?.[1] ?? id;
      const items = itemsOf(id).map(async ({ kind, ...item }) => ({
        ...item,
        title: item.title ?? (kind && (await loadKind(kind)).title),
      }));
      return { id, title: `${number}. ${title}`, items: await Promise.all(items) };
    }),
  );
}
