/** Scripts, styles, fonts and the parts of the search index: a name of this kind always has the same content. */
export const hashedFile = /(^|\/)_astro\/|\.pf_(meta|index|fragment)$/;
