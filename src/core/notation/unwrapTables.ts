const entities: Record<string, string> = { nbsp: ' ', minus: '-', middot: '·', times: '×', amp: '&' };

/** An HTML table as lines, with tabs between its cells. Its caption becomes a title. */
export function unwrapHtml(text: string): string {
  if (!/<t[dh]\b/i.test(text)) return text;
  return text
    .replace(/\s+/g, ' ')
    .replace(/<\/?(?:table|caption|tr|p|h\d)\b[^<>]*>/gi, '\n')
    .replace(/<t[dh]\b[^<>]*>/gi, '\t')
    .replace(/<\/?[a-z][^<>]*>/gi, '')
    .replace(/&#(\d{1,5});/g, (_, code: string) => String.fromCodePoint(Number(code)))
    .replace(/&(nbsp|minus|middot|times|amp);/g, (_, name: string) => entities[name])
    .replace(/ +/g, ' ')
    .replace(/^ ?\t/gm, '');
}

/** The same for a table in wikitext, whose cells stand on one line or each on its own, after any attributes. */
export function unwrapWikitext(text: string): string {
  const [start, end] = [text.search(/^ ?\{\|/m), text.lastIndexOf('|}')];
  if (start < 0 || end < start) return text;
  const rows: string[][] = [[]];
  for (const line of text.slice(start, end).split('\n').slice(1)) {
    const [, mark = '', content] = /^ ?(\|-|\|\+|[|!])?(.*)/.exec(line) ?? [];
    if (mark === '|-') rows.push([]);
    else if (mark === '|+') rows.push([content], []);
    else if (mark || content.trim()) {
      const cells = content.split(/\|\||!!/).map((cell) => cell.replace(/^[^|]*=[^|]*\||'{2,3}/g, '').trim());
      rows[rows.length - 1].push(...cells);
    }
  }
  const lines = rows.filter(({ length }) => length > 0).map((cells) => cells.join('\t'));
  return [text.slice(0, start), ...lines, text.slice(end + 2)].join('\n');
}
