/** What a student can do after each chapter, and the chapters whose results it uses. */
export const syllabus: Record<string, { goals: string; needs: string[] } | undefined> = {
  'permutations/shuffles': {
    goals:
      'See a shuffle as a function, write it in two-line and one-line notation, and prove that there are n! of them.',
    needs: [],
  },
  'permutations/groups': {
    goals: 'Compose and invert permutations, check the laws of a group, and show that the order of factors matters.',
    needs: ['permutations/shuffles'],
  },
  'permutations/inversions': {
    goals: 'Count inversions by hand and by merge sort, and prove that every exchange changes the parity.',
    needs: ['permutations/shuffles', 'permutations/groups'],
  },
  'permutations/cycles': {
    goals: 'Split a permutation into cycles, and read its order and its sign from their lengths.',
    needs: ['permutations/groups', 'permutations/inversions'],
  },
  'puzzle/story': {
    goals: 'Play the puzzle, state the 14-15 challenge exactly, and tell its legend from its record.',
    needs: [],
  },
  'puzzle/invariant': {
    goals: 'Read a board as a permutation, and use an invariant to prove that Loyd’s board cannot be solved.',
    needs: ['permutations/inversions', 'puzzle/story'],
  },
  'puzzle/two-moves': {
    goals: 'Write an even permutation as 3-cycles, and prove that two macro moves solve every even board.',
    needs: ['permutations/cycles', 'puzzle/invariant'],
  },
  'puzzle/method': {
    goals: 'Solve any even board by the loop method, and explain why parity places the last tiles.',
    needs: ['puzzle/invariant', 'puzzle/two-moves'],
  },
  'puzzle/other-boards': {
    goals: 'Decide whether any rectangular board can reach any goal, and solve it row by row.',
    needs: ['permutations/inversions', 'puzzle/story'],
  },
  'puzzle/shortest': {
    goals:
      'Trace breadth-first search and IDA*, and show that an estimate which is never too high finds a shortest solution.',
    needs: ['puzzle/story'],
  },
  'puzzle/exercises': {
    goals: 'Carry the parity argument over to puzzles with equal tiles, a fixed tile or a second blank.',
    needs: ['puzzle/other-boards'],
  },
  'magic/definition': {
    goals: 'Derive the magic constant, prove that order 2 fails, and count squares up to symmetry.',
    needs: [],
  },
  'magic/odd': {
    goals: 'Build a square of any odd order by the diagonal walk, and prove it magic by arithmetic modulo n.',
    needs: ['magic/definition'],
  },
  'magic/doubly-even': {
    goals: 'Build a square of any order divisible by four, and prove it magic by pairing opposite cells.',
    needs: ['magic/definition'],
  },
  'magic/singly-even': {
    goals: 'Blow up an odd square into one of twice the order, and show that its blocks balance.',
    needs: ['magic/odd', 'magic/doubly-even'],
  },
  'magic/program': {
    goals: 'Join three constructions into one function, and compare its running time with that of Matlab’s method.',
    needs: ['magic/odd', 'magic/doubly-even', 'magic/singly-even'],
  },
  'queens/problem': {
    goals: 'State the problem with a 0/1 matrix and with a permutation, and prove that sides 2 and 3 fail.',
    needs: ['permutations/shuffles'],
  },
  'queens/backtracking': {
    goals: 'Compare four search spaces, trace backtracking on its tree, and prove that it misses no solution.',
    needs: ['queens/problem'],
  },
  'queens/symmetry': {
    goals: 'Apply the eight symmetries of the square, and sort the 92 solutions into their 12 classes.',
    needs: ['permutations/groups', 'queens/problem', 'queens/backtracking'],
  },
  'queens/constructions': {
    goals: 'Write down a solution for any side from 4 upwards, and say when two solutions can be multiplied.',
    needs: ['queens/problem', 'magic/odd'],
  },
};
