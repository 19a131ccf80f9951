/** A fact about what was checked, as opposed to a fault. A `notation` is to be set in a fixed-width face. */
export type Remark = { label: string; text: string; notation?: true };

/** Lists longer than this are left to the data. */
export const longestShown = 100;
