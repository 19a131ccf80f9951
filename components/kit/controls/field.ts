/** A value, with what must be `said` of how the reader's text gave it, or a sentence that names the cause. */
export type Reading<Value> = { ok: true; value: Value; said?: string[] } | { ok: false; message: string };

/** How a figure takes the reader's own input. The input is always text, so that a link can carry it. */
export type Field<Value> = {
  label: string;
  /** What the field takes, with its limit. */
  hint: string;
  read: (text: string) => Reading<Value>;
  /** For a number: the next value that is allowed, downwards or upwards. */
  neighbour?: (value: Value, direction: -1 | 1) => string | undefined;
  /** Buttons that fill the field. */
  presets?: { name: string; text: (value: Value) => string }[];
  /** For input that may have several lines, which a one-line field would run together. */
  lines?: number;
};
