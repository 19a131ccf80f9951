export const sayNoSearch = 'The search could not be loaded. Check your connection, and reload the page.';
