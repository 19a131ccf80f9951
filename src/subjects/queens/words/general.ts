import type { DanceStep } from '../../../core/cover/dance.steps.ts';
import { counted, listed, numeral } from '../../../core/words/phrases.ts';
import type { FillStep } from '../math/general/fill.steps.ts';
import type { RepairStep } from '../math/general/minConflicts.steps.ts';
import type { OptionsProblem } from '../notation/readOptions.ts';
import type { SudokuProblem } from '../notation/readSudoku.ts';

export function saySudokuProblem(problem: SudokuProblem): string {
  return problem.kind === 'straySign'
    ? `“${problem.text}” cannot be read. A sudoku is written with digits, and a dot or 0 for a blank.`
    : `This has ${counted(problem.count, 'cell')}, and a sudoku has 81 or 16.`;
}

export function sayOptionsProblem(problem: OptionsProblem): string {
  switch (problem.kind) {
    case 'empty':
      return 'There is no option to read.';
    case 'notOption':
      return `“${problem.text}” is not an option. Write each as a word of capital letters, such as ACD.`;
    case 'repeatedItem':
      return `The option ${problem.text} has a letter twice.`;
    case 'twoWays':
      return `“${problem.text}” may be one option or several. Write each as a word, with the same mark between all of them.`;
  }
}

/** `nameOf` names a blank, as in "Row 3". */
export function sayFillStep(
  step: FillStep | undefined,
  nameOf: (blank: number) => string,
  placed: number,
  ending?: 'cut' | 'exhausted',
): string {
  if (step?.label === 'solution') return `No blank is left. The search wrote ${counted(placed, 'value')} to find this.`;
  if (ending === 'cut') return `The figure stops here, with ${numeral(placed)} values written and no solution yet.`;
  if (!step) return 'Nothing has been tried yet.';
  const name = nameOf(step.blank);
  if (step.label === 'stuck')
    return `${name} has no choice left, ${ending ? 'and nothing else is left to try. There is no solution' : 'so the search goes back'}.`;
  const { choices, values, blank } = step;
  if (choices.length === 1) return `${name} has only one choice, ${choices[0]}.`;
  return `${name} has ${choices.length} choices. ${values[blank] === choices[0] ? 'Try the first' : 'Back here, try the next'}, ${values[blank]}.`;
}

export const sayOptions = (chosen: number[]): string =>
  listed(chosen.toSorted((a, b) => a - b).map((option) => String(option + 1)));

export function sayDanceStep(step: DanceStep | undefined, items: string[]): string {
  switch (step?.label) {
    case undefined:
      return 'Which options hold every item exactly once between them?';
    case 'item':
      return step.count === 0
        ? `No option is left for ${items[step.item - 1]}, so this is a dead end.`
        : `No item has fewer options than ${items[step.item - 1]}, which has ${step.count}.`;
    case 'try':
      return `Take option ${step.option + 1}. Its items are unlinked, and so is every option that shares one.`;
    case 'undo':
      return `Give up option ${step.option + 1}. What it took out links itself back in.`;
    case 'solution':
      return `No item is left, so ${step.chosen.length === 1 ? 'option' : 'options'} ${sayOptions(step.chosen)} will do.`;
  }
}

export function sayRepairStep(step: RepairStep | undefined, moves: number, isCut: boolean): string {
  if (!step) return 'The board is empty.';
  if (step.label === 'solved') return `No queen is attacked. That took ${counted(moves, 'move')}.`;
  if (isCut) return `The figure stops here, after ${numeral(moves)} moves. That proves nothing: try another start.`;
  if (step.label !== 'move')
    return `Row by row, each queen took a square with the fewest attackers. ${counted(step.attacked.length, 'queen')} ended under attack.`;
  const [row, to] = [numeral(step.row + 1), step.columns[step.row]];
  return to === step.from
    ? `The queen of row ${row} has no better square, and stays.`
    : `The queen of row ${row} moves from column ${numeral(step.from)} to ${numeral(to)}.`;
}
