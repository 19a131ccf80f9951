import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isNotText } from '../../../src/core/notation/isNotText.ts';
import { textOf } from '../../../src/features/classroom/files.ts';
import { limits } from '../../../src/features/classroom/limits.ts';
import {
  sayLongList,
  sayNotAList,
  sayRepeated,
  saySkipped,
  sayStudents,
} from '../../../src/features/classroom/words/classList.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { FileButton } from '../../kit/controls/FileButton.tsx';
import { Trouble } from '../../kit/controls/Trouble.tsx';
import type { useClassList } from './useClassList.ts';

/** The class list as it was pasted, with what was read from it and the means to correct that. */
export function ClassListField({ text, list, change }: ReturnType<typeof useClassList>): JSX.Element {
  const [refusal, setRefusal] = useState<string>();
  function replace(next: string): void {
    setRefusal(undefined);
    change({ text: next, column: undefined, headed: undefined });
  }
  async function open([file]: File[]): Promise<void> {
    if (file.size > limits.classList) return setRefusal(sayLongList(limits.classList));
    const read = await textOf(file);
    return isNotText(read) ? setRefusal(sayNotAList(file.name)) : replace(read);
  }

  return (
    <>
      <textarea
        aria-label="Class list"
        rows={6}
        value={text}
        spellcheck={false}
        placeholder="One name or ID to a line, or rows copied from a spreadsheet"
        onInput={({ currentTarget: { value } }) => (value === '' ? replace('') : change({ text: value }))}
        onPaste={() => change({ column: undefined, headed: undefined })}
      />
      <div class="row">
        <FileButton onFiles={open}>Open a CSV file</FileButton>
        <Button onPress={text !== '' && (() => replace(''))}>Clear</Button>
        {list && text.trim() !== '' && (
          <label class="tick">
            <input
              type="checkbox"
              checked={list.headed}
              onChange={({ currentTarget }) => change({ headed: currentTarget.checked, column: undefined })}
            />
            It has a row of headings
          </label>
        )}
        {list && list.columns.length > 1 && (
          <label>
            Students type
            <select value={list.column} onChange={({ currentTarget }) => change({ column: currentTarget.value })}>
              {list.columns.map((column) => (
                <option key={column}>{column}</option>
              ))}
            </select>
          </label>
        )}
      </div>
      <p role="status">{list && list.students.length > 0 && sayStudents(list.students.map(({ id }) => id))}</p>
      <Trouble>{refusal ?? (!list && sayLongList(limits.classList))}</Trouble>
      <Trouble>{list && list.repeated.length > 0 && sayRepeated(list.repeated)}</Trouble>
      <Trouble>{list && list.skipped.length > 0 && saySkipped(list.skipped)}</Trouble>
    </>
  );
}
