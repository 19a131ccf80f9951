/** A comma, a no-break space or an apostrophe may group thousands, but the first two may also part entries. */
const marks = [',', '[\\u00a0\\u2009\\u202f]', "['’]"].map((mark) => ({
  present: new RegExp(mark),
  grouping: new RegExp(`(?<=\\d)${mark}(?=\\d)`, 'g'),
  quoted: new RegExp(`"-?\\d{1,3}(?:${mark}\\d{3}){1,4}(?:\\.0+)?"`, 'g'),
  misplaced: new RegExp(`\\d${mark}(?!\\d{3}(?!\\d))\\d|\\d{4}${mark}\\d|[[({]\\d{1,3}${mark}\\d`),
  telling: new RegExp(`\\d${mark}(?:0|\\d{3}(?:[,;&|]? +|[\\t;&|])-?\\d)|\\d[ \\t]+\\d{1,3}${mark}\\d`),
}));

/**
 * Removes the marks that group thousands, where they can be nothing else: within quotes, or where
 * every one stands before three digits, outside code, and either something else parts the entries or a group opens with 0.
 */
export function ungroup(text: string): string {
  return marks.reduce((rest, { present, grouping, quoted, misplaced, telling }) => {
    if (!present.test(rest)) return rest;
    const unquoted = rest.replace(quoted, (number) => number.replace(grouping, ''));
    return !misplaced.test(unquoted) && telling.test(unquoted) ? unquoted.replace(grouping, '') : unquoted;
  }, text);
}
