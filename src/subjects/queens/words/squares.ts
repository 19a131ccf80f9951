/** What a screen reader says of one square of a chessboard. */
export function sayQueenSquare(hasQueen: boolean, isAttacked: boolean): string {
  return `${hasQueen ? 'queen' : 'empty'}${isAttacked ? ', attacked' : ''}`;
}

/** The column of each row's queen, kept on one line of text. */
export function sayColumns(columns: number[]): string {
  return columns.join('\u00a0\u00a0');
}
