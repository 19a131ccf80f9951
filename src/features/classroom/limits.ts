export const limits = {
  questions: 30,
  points: 100,
  /** In characters. */
  title: 120,
  studentId: 100,
  classList: 500_000,
  /** Of a class list, from which an ID can be taken. */
  columns: 50,
  /** A hand-in whose every answer is as long as it may be still fits. */
  fileBytes: 2 * 2 ** 20,
  /** An archive, both packed and unpacked. */
  archiveBytes: 100 * 2 ** 20,
  files: 5000,
  sheets: 300,
};
