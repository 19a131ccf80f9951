/** The largest input that the checker, the command and the library accept. */
export const limits = {
  bytes: 64 * 2 ** 20,
  order: 2048,
  cells: 2048 * 2048,
  queens: 1_000_000,
  entries: 1_000_000,
  /** 2,048 numbers of this size still add up exactly in floating point. */
  magnitude: 1e12,
  /** Findings of one kind that are listed. The rest are only counted. */
  findings: 100,
  countedQueens: 18,
} as const;
