/** The notebook that a reader finds on first opening the page. */
export const welcome = {
  title: 'My first notebook',
  text: 'A notebook mixes text, such as this, with code. Text is Markdown, and may hold TeX: a magic square of order $n$ has the constant $n(n^2+1)/2$. Press **Run** below, and then change the order.',
  code: "import { magicSquare } from 'permutarium';\n\nmagicSquare(5);",
};
