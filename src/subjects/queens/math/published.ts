/** Solutions and symmetry classes for n = 13 to 27, from OEIS A000170 and A002562 (CC BY-SA 4.0). */
export const published: { n: number; solutions: bigint; classes: bigint }[] = [
  { n: 13, solutions: 73712n, classes: 9233n },
  { n: 14, solutions: 365596n, classes: 45752n },
  { n: 15, solutions: 2279184n, classes: 285053n },
  { n: 16, solutions: 14772512n, classes: 1846955n },
  { n: 17, solutions: 95815104n, classes: 11977939n },
  { n: 18, solutions: 666090624n, classes: 83263591n },
  { n: 19, solutions: 4968057848n, classes: 621012754n },
  { n: 20, solutions: 39029188884n, classes: 4878666808n },
  { n: 21, solutions: 314666222712n, classes: 39333324973n },
  { n: 22, solutions: 2691008701644n, classes: 336376244042n },
  { n: 23, solutions: 24233937684440n, classes: 3029242658210n },
  { n: 24, solutions: 227514171973736n, classes: 28439272956934n },
  { n: 25, solutions: 2207893435808352n, classes: 275986683743434n },
  { n: 26, solutions: 22317699616364044n, classes: 2789712466510289n },
  { n: 27, solutions: 234907967154122528n, classes: 29363495934315694n },
];
