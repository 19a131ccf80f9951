import { element } from '../../kit/element.ts';

const sayNoSearch = 'The search could not be loaded. Check your connection, and reload the page.';

type Options = { element: string; translations: { placeholder: string } };

/**
 * What Starlight gets when it imports Pagefind's interface: see src/build/loading.ts. It is a plain field, which
 * takes the reader's first letters while the real one is fetched, and then hands them over.
 */
export class PagefindUI {
  constructor(options: Options) {
    const { placeholder } = options.translations;
    const field = element('input', { class: 'stand-in', placeholder, 'aria-label': placeholder });
    const problem = element('p', { role: 'alert' });
    const place = document.querySelector(options.element);
    place?.append(field, problem);

    field.onfocus = async () => {
      const real = await import('virtual:search-interface').catch(() => undefined);
      if (!real) problem.textContent = sayNoSearch;
      if (!real || !field.isConnected) return;
      place?.replaceChildren();
      new real.PagefindUI(options).triggerSearch(field.value);
      place?.querySelector('input')?.focus();
    };
    // Starlight asks for the field when the page is idle, and a quick reader has opened the dialog by then.
    if (field.closest('dialog')?.open) field.focus();
  }
}
