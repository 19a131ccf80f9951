/** Texts that differ a little from a right answer: one word changed, dropped or doubled, or the verdict turned round. */
function spoilings(answer) {
  const words = [...answer.matchAll(/\d+|\p{L}/gu)];
  const replaced = ({ 0: word, index }, text) => answer.slice(0, index) + text + answer.slice(index + word.length);
  const changes = (word) => (/\d/.test(word) ? [Number(word) + 1, Number(word) - 1, ''] : ['', word + word]);
  const edits = [...words.slice(-3).reverse(), ...words.slice(0, 3)].flatMap((word) =>
    changes(word[0]).map((text) => replaced(word, String(text))),
  );
  return [...edits, 'yes', 'no', '1 2', '1', 'B+'];
}

/** Some answer that is read, and is wrong. */
export function wrongAnswer(problem) {
  return spoilings(problem.solve().answer).find((text) => problem.check(text).verdict === 'wrong');
}
