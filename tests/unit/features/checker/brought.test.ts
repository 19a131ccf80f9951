import { describe, expect, test } from 'vitest';
import { loadChecker } from '../../../../src/features/subjects.ts';

const loShu = [
  [8, 1, 6],
  [3, 5, 7],
  [4, 9, 2],
];
const four = [2, 4, 1, 3];
const eight = [1, 5, 8, 6, 3, 7, 2, 4];
const drawn = '.Q..\n...Q\nQ...\n..Q.';
const mirrored = '..Q.\nQ...\n...Q\n.Q..';

/** A subject, a text, what is read from it, and words that its notes must hold. */
const read = {
  'sizes and line numbers': [
    ['queens', '4\n2 4 1 3', four, '“4”'],
    ['queens', '4 4\n2 4 1 3', four, '“4 4”'],
    ['queens', `4\n${drawn}`, four, '“4”'],
    ['queens', '4\nb4 d3 a2 c1', four, '“4”'],
    ['queens', '4\n1 2\n2 4\n3 1\n4 3', four, '“4”'],
    ['queens', '4\n2\n4\n1\n3', four, '“4”'],
    ['queens', '0. 0,1\n1. 1,3\n2. 2,0\n3. 3,2', four, 'label'],
    ['queens', '1 1 2\n2 2 4\n3 3 1\n4 4 3', four, 'label'],
    ['queens', '1. 2 4 1 3', four, 'label'],
    ['permutation', '5\n3 2 5 4 1', [3, 2, 5, 4, 1], '“5”'],
    [
      'puzzle',
      '3 2\n1 2\n3 4\n0 5',
      [
        [1, 2],
        [3, 4],
        [0, 5],
      ],
      '“3 2”',
    ],
    [
      'puzzle',
      '3 2\n1 4\n0 5',
      [
        [3, 2],
        [1, 4],
        [0, 5],
      ],
      '',
    ],
  ],
  'computer algebra': [
    ['permutation', '[[0, 1, 2]]', [0, 1, 2], 'could be a row or a cycle. It was read as a row'],
    ['permutation', 'cperm([1,2,3],[4,5])', [2, 3, 1, 5, 4], 'as cycles'],
    ['permutation', 'cperm([1,2,3])', [2, 3, 1], 'as cycles'],
    ['permutation', 'Permutation(0, 2, 1)(3, 4)', [2, 0, 1, 4, 3], 'as cycles'],
    ['permutation', 'Permutation(1, 2)', [0, 2, 1], 'as cycles'],
    ['permutation', 'Permutation(12)(0, 1)', [1, 0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], 'as cycles'],
    ['permutation', '(11)(0 1 2)', [1, 2, 0, 3, 4, 5, 6, 7, 8, 9, 10, 11], 'cycles'],
    ['permutation', "Permutation('(1,2)(3,4,5)')", [2, 1, 4, 5, 3], 'as cycles'],
    ['permutation', 'Permutation([(1,2),(3,4)])', [2, 1, 4, 3], 'as cycles'],
    ['permutation', 'Permutation([1, 0, 2], size=6)', [1, 0, 2, 3, 4, 5], 'size 6'],
    ['permutation', 'Permutation([[0, 1]], size=4)', [1, 0, 2, 3], 'size 4'],
    ['permutation', 'gap> (1,2)*(2,3);\n(1,3,2)', [3, 1, 2], 'gap> (1,2)*(2,3);'],
  ],
  'FEN and tables': [
    ['queens', 'Q7/4Q3/7Q/5Q2/2Q5/6Q1/1Q6/3Q4', eight, 'FEN'],
    ['queens', 'Q7/4Q3/7Q/5Q2/2Q5/6Q1/1Q6/3Q4 w - - 0 1', eight, '“w - - 0 1”'],
    ['magic', '{| class="wikitable"\n|-\n| 8 || 1 || 6\n|-\n| 3 || 5 || 7\n|-\n| 4 || 9 || 2\n|}', loShu, ''],
    [
      'magic',
      '{|\n|+ Lo Shu\n|-\n| style="color:red" | 8\n| 1\n| 6\n|-\n| 3 || 5 || 7\n|-\n| 4 || 9 || 2\n|}',
      loShu,
      '“Lo Shu”',
    ],
    [
      'magic',
      '<table><caption>Lo Shu</caption>\n<tr><td>8</td><td><b>1</b></td>\n<td>6</td></tr><tr><td>3<td>5<td>7<tr><td>4<td>9<td>2</table>',
      loShu,
      '“Lo Shu”',
    ],
    [
      'puzzle',
      '<table><tr><td>1</td><td>2</td></tr><tr><td>&nbsp;</td><td>3</td></tr></table>',
      [
        [1, 2],
        [0, 3],
      ],
      '',
    ],
  ],
  'comments, rules, prompts and names': [
    [
      'puzzle',
      '# week 2\n3\n1 2 3 #top row\n4 0 5\n7 8 6',
      [
        [1, 2, 3],
        [4, 0, 5],
        [7, 8, 6],
      ],
      '“#top row”',
    ],
    [
      'magic',
      '# -------------\n# | 8 | 1 | 6 |\n# -------------\n# | 3 | 5 | 7 |\n# -------------\n# | 4 | 9 | 2 |\n# -------------',
      loShu,
      '“#”',
    ],
    ['magic', ' 8  1  6 = 15\n 3  5  7 = 15\n 4  9  2 = 15\n== == ==\n15 15 15', loShu, 'totals'],
    ['magic', '8 1 6\n-- -- --\n3 5 7\n~~~~~\n4 9 2\n_____', loShu, ''],
    ['magic', '[[8,1,6], // top\n[3,5,7], // row 2\n[4,9,2]]', loShu, '“// top” and 1 more'],
    ['magic', '8 1 6\n% the middle\n3 5 7\n4 9 2', loShu, '“% the middle”'],
    ['magic', '>>> m = [[8,1,6],\n...  [3,5,7],\n...  [4,9,2]]', loShu, '“m =”'],
    ['magic', 'np.array([[8,1,6],[3,5,7],[4,9,2]], dtype=int)', loShu, 'dtype=int'],
    [
      'magic',
      '1,008 1,001 1,006\n1,003 1,005 1,007\n1,004 1,009 1,002',
      loShu.map((row) => row.map((k) => k + 1000)),
      'thousands',
    ],
    ['queens', '# Q # .\n. # . Q\nQ . # .\n. # Q #', four, ''],
    ['queens', '# 4 queens\n.x..\n...x\nx...\n..x.', four, '“# 4 queens”'],
  ],
};

describe.each(Object.keys(read))('%s', (family) => {
  test.each(read[family])('the %s %j is read', async (subject, text, value, note) => {
    const report = (await loadChecker(subject))(text);
    expect(report.message).toBeUndefined();
    const { columns, oneLine, grid } = report.asJson();
    expect(columns ?? oneLine ?? grid).toEqual(value);
    if (note) expect(report.notes.join(' ')).toContain(note);
    else expect(report.notes).toEqual([]);
  });
});

test.each([
  ['queens', '[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]', 'several'],
  ['queens', `${drawn}\n\n${mirrored}`, 'several'],
  ['queens', `Solution 1\n${drawn}\nSolution 2\n${mirrored}`, 'several'],
  ['queens', '[(1, 3, 0, 2), (2, 0, 3, 1)]', 'several'],
  ['queens', 'b4 d3 a2 c1\nc4 a3 d2 b1', 'several'],
  ['magic', '8 1 6\n3 5 7\n4 9 2\n\n2 7 6\n9 5 1\n4 3 8', 'several'],
  ['magic', 'First\n8 1 6\n3 5 7\n4 9 2\nSecond\n2 7 6\n9 5 1\n4 3 8', 'several'],
  ['puzzle', '1 2\n3 0\n\n1 2\n0 3', 'several'],
  ['permutation', '1 2 3\n1 3 2\n2 1 3', 'several'],
  ['permutation', '[[0,1],[2,3]]', 'nestedLists'],
  ['permutation', '[[1,2],[3,4],[5,6]]', 'nestedLists'],
  ['permutation', 'cycles([1,2,3],[4,5])', 'nestedLists'],
  ['permutation', 'Permutation(0,1)(1,2)', 'otherOrder'],
  ['queens', 'Qk6/4Q3/7Q/5Q2/2Q5/6Q1/1Q6/3Q4', 'otherPiece'],
  ['queens', 'Q7/4Q3/7Q/5Q2/2Q4/6Q1/1Q6/3Q4', 'unevenRow'],
  ['queens', 'NaN,4,1,3', 'notNumber'],
  ['puzzle', '# 1 2\n3 4 5\n6 7 8', 'notNumber'],
  ['puzzle', '1 2 3\n4 # 5\n7 8 6', 'notNumber'],
  ['magic', '8, 1, 6\n3, #N/A, 7\n4, 9, 2', 'notNumber'],
])('the %s %j is refused as %s', async (subject, text, kind) => {
  expect((await loadChecker(subject))(text).problem).toMatchObject({ kind });
});
