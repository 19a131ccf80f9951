/** An ID as it is shown: as typed, without stray spaces or invisible characters. */
export function tidyId(typed: string): string {
  return typed
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');
}

/**
 * What every way of typing one ID has in common. Instances are drawn from it, so it must never change.
 * Going through upper case joins ß with ss, ς with σ and ı with i. Phones curl apostrophes unasked.
 */
export function normalId(typed: string): string {
  return tidyId(
    tidyId(typed)
      .replace(/[‘’ʼ´`]/g, "'")
      .normalize('NFKC'),
  )
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replaceAll('i\u0307', 'i')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .normalize('NFC');
}

/** Puts É with E and 9 before 10. A collator would do so too, but not alike in every browser and Node. */
export function sortKey(typed: string): string {
  const id = normalId(typed);
  const bare = id.normalize('NFD').replace(/\p{M}/gu, '');
  return `${bare.replace(/\d+/g, (digits) => digits.padStart(20, '0'))}\n${id}`;
}

export function byText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
