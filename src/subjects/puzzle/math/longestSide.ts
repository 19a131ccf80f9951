/** The longest side of a board that can be played or solved. */
export const longestSide = 30;
