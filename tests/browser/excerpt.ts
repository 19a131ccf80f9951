import { readFileSync } from 'node:fs';
import { parse } from 'parse5';

const chapters = new Map();

const find = (node, holds) => (holds(node) ? [node] : (node.childNodes ?? []).flatMap((child) => find(child, holds)));

/** A built page's text: what is before its prose, each block of the prose with the scripts in it, and what is after. */
function partsOf(address) {
  const html = readFileSync(`dist/site${address}index.html`, 'utf8');
  const textOf = ({ sourceCodeLocation: { startOffset, endOffset } }) => html.slice(startOffset, endOffset);
  const [prose] = find(parse(html, { sourceCodeLocationInfo: true }), ({ attrs }) =>
    attrs?.some(({ name, value }) => name === 'class' && value === 'sl-markdown-content'),
  );
  const { startTag, endTag } = prose.sourceCodeLocation;
  const isScript = ({ tagName }) => tagName === 'script' || tagName === 'style';
  const blocks = prose.childNodes.map((block) => ({
    whole: textOf(block),
    scripts: find(block, isScript)
      .map(textOf)
      .filter((script) => !script.includes('application/json'))
      .join(''),
  }));
  return { before: html.slice(0, startTag.endOffset), blocks, after: html.slice(endTag.startOffset) };
}

/**
 * From now on this tab gets the built page cut down to the blocks that hold these ids, which loads in a fraction of the
 * time. Its address, frame, styles and scripts are the real ones.
 */
export async function excerpt(page, address, ...ids) {
  if (!chapters.has(address)) chapters.set(address, partsOf(address));
  const { before, blocks, after } = chapters.get(address);
  const isKept = (block) => ids.some((id) => block.includes(` id="${id}"`));
  const body = before + blocks.map(({ whole, scripts }) => (isKept(whole) ? whole : scripts)).join('') + after;
  await page.route(
    ({ pathname }) => pathname === address,
    (route) => route.fulfill({ body, contentType: 'text/html; charset=utf-8' }),
  );
}
