import { readFileSync } from 'node:fs';
import { type MdastNode, mdxToMdast } from 'satteri';
import type { Tag } from './attributes.ts';

/** As the build reads a page, with its quotation marks curled. */
export const features = { math: true, smartPunctuation: true };

const parsed = new Map<string, { text: string; tree: MdastNode }>();

/** A page's source as a tree. Every page's links read every other's, so it is parsed again only when it changes. */
export function treeOf(page: string): MdastNode {
  const text = readFileSync(`content/${page}.mdx`, 'utf8');
  const known = parsed.get(page);
  if (known?.text === text) return known.tree;
  const tree = mdxToMdast(text, { features });
  parsed.set(page, { text, tree });
  return tree;
}

export const childrenOf = (node: MdastNode): readonly MdastNode[] => ('children' in node ? node.children : []);

export const isTag = (node: MdastNode, ...names: string[]): node is Tag =>
  (node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement') && names.includes(node.name ?? '');

/** The tags with these names in a tree, in reading order. */
export function tagsIn(node: MdastNode, ...names: string[]): Tag[] {
  const inside = childrenOf(node).flatMap((child) => tagsIn(child, ...names));
  return isTag(node, ...names) ? [node, ...inside] : inside;
}

export function textIn(node: MdastNode): string {
  return node.type === 'text' || node.type === 'inlineCode' ? node.value : childrenOf(node).map(textIn).join('');
}

/** The blocks under each of a page's `##` headings, the heading first. */
export function sectionsOf(page: string): MdastNode[][] {
  const sections: MdastNode[][] = [];
  for (const block of childrenOf(treeOf(page))) {
    if (block.type === 'heading' && block.depth === 2) sections.push([]);
    sections.at(-1)?.push(block);
  }
  return sections;
}

/** Whether a section, as `sectionsOf` gives it, is marked as one on which nothing later depends. */
export const isOptional = (section: MdastNode[] = []): boolean =>
  section.slice(1, 2).some((block) => isTag(block, 'Optional'));

/** A page's tags with these names, in reading order. `section` is an index into `sectionsOf`, and −1 before the first. */
export function tagsBySection(page: string, ...names: string[]): { tag: Tag; section: number }[] {
  const inSections = sectionsOf(page).map((blocks) => blocks.flatMap((block) => tagsIn(block, ...names)));
  return tagsIn(treeOf(page), ...names).map((tag) => ({
    tag,
    section: inSections.findIndex((tags) => tags.includes(tag)),
  }));
}
