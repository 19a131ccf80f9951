/** The steps that a hint may search before it says that it does not know. */
export const hintBudget = 100_000;

/** In characters. */
export const longestAnswer = 10_000;
