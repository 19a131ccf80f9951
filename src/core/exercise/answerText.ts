/** An answer is stored as one text, in which this sign parts the texts of its controls. */
const parting = '␞';

export function joinTexts(texts: string[]): string {
  return texts.every((text) => text === '') ? '' : texts.map((text) => text.replaceAll(parting, ' ')).join(parting);
}

/** The text of each control. Nothing is given for an answer that is written as one line, such as "7, unsolvable". */
export function splitTexts(answer: string, count: number): string[] | undefined {
  const texts = answer.split(parting);
  return texts.length === count ? texts : undefined;
}

/** The whole text in the first control. */
export function allInFirst(answer: string, count: number): string[] {
  return [answer, ...new Array<string>(count - 1).fill('')];
}
