import { createContext } from 'preact';
import type { Token } from '../../../../src/core/listing.ts';
import { type Notebook, newCell, newNotebook } from '../../../../src/features/notebook/ipynb/notebook.ts';

export const welcomeText =
  'A notebook mixes text, such as this, with code. Text is Markdown, and may hold TeX: a magic square of order $n$ has the constant $n(n^2+1)/2$. Press **Run** below, and then change the order.';

export const welcomeCode = "import { magicSquare } from 'permutarium';\n\nmagicSquare(5);";

/** The notebook that a reader finds on first opening the page. The built page holds it. */
export const welcome: Notebook = newNotebook('My first notebook', [
  newCell('markdown', welcomeText, 'welcome-text'),
  newCell('code', welcomeCode, 'welcome-code'),
]);

/** Its text and its code as the build has set them, so that they need neither typesetter nor editor to be read. */
export type Preset = { html: string; lines: Token[][] };

export const Welcome = createContext<Preset>({ html: '', lines: [] });
