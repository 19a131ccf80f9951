/** `kind` names a colour: keyword, function, constant, string-expression, comment and so on. */
export type Token = [text: string, kind?: string];

export type Listing = {
  file: string;
  lines: Token[][];
  /** For each label, the first and last line, counted from 0, of the `yield` that has it. */
  yields: Record<string, [first: number, last: number]>;
};
