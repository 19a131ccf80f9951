import { published } from '../../../../../src/subjects/queens/math/published.ts';
import { upTo } from '../../../brute.ts';

export function slips({ halfTurn, quarterTurn }, answer) {
  const [twos, fours, eights] = answer.split(' ').map(Number);
  return {
    solutionsForClasses: `${twos}, ${fours}, ${(8 * eights).toLocaleString('en-GB')}`,
    countedTwice: quarterTurn > 0 ? `${twos} ${halfTurn / 4} ${eights}` : undefined,
    wrongCount: `${twos},${fours},${eights + 1}`,
  };
}

/** The published numbers of solutions and of classes decide the rest, once the classes of 2 are known. */
export function* candidates({ n, quarterTurn }) {
  const { solutions, classes } = published.find((row) => row.n === n);
  for (const twos of upTo(8, 0)) {
    for (const fours of upTo(50, 0)) {
      const eights = Number(classes) - twos - fours;
      const holdsAll = 2 * twos + 4 * fours + 8 * eights === Number(solutions);
      yield [`${twos} ${fours} ${eights}`, holdsAll && 2 * twos === quarterTurn];
    }
  }
}
