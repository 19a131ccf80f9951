import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { fileName, writeFile } from '../../../../src/core/storage/file.ts';
import type { Assignment } from '../../../../src/features/classroom/assignment.ts';
import { handInFormat, makeHandIn } from '../../../../src/features/classroom/handIn.ts';
import { sayLate } from '../../../../src/features/classroom/words/marking.ts';
import { sayCopied, sayDownloaded } from '../../../../src/features/classroom/words/setting.ts';
import { Button } from '../../../kit/controls/Button.tsx';
import { Trouble } from '../../../kit/controls/Trouble.tsx';
import { copyText } from '../../../kit/share/copyText.ts';
import { download } from '../../../kit/storage/download.ts';
import type { Answered } from './useAnswers.ts';

type Props = {
  assignment: Assignment;
  student: string;
  answered: Answered;
  primary?: boolean;
  /** More buttons. */
  children?: ComponentChildren;
};

/** `shown`: the browser refused its clipboard, as it does to most frames, and the text is to be copied by hand. */
type Given = { way: 'saved' | 'copied' | 'shown'; text: string; of: string };

/** The hand-in as a file, or as the same text for a platform's text box. */
export function HandInFile({ assignment, student, answered, primary, children }: Props): JSX.Element {
  const { answers, records } = answered;
  const [given, setGiven] = useState<Given>();
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => box.current?.focus(), [given]);
  const file = fileName([assignment.title, student], 'hand-in.json');
  const late = assignment.due ? Date.now() - Date.parse(assignment.due) : 0;
  const of = JSON.stringify(answers);
  const isStale = given?.of !== of;

  function write(): string {
    const slips = records.map(({ data }) => data?.slips);
    return writeFile(handInFormat, makeHandIn(assignment, student, answers, new Date(), slips));
  }
  function save(): void {
    const text = write();
    download(file, 'application/json', text);
    setGiven({ way: 'saved', text, of });
  }
  async function copy(): Promise<void> {
    const text = write();
    setGiven({ way: (await copyText(text)) ? 'copied' : 'shown', text, of });
  }

  return (
    <>
      <Trouble>
        {late > 0 && `By this computer’s clock the work is ${sayLate(late)} late, and your hand-in will show it.`}
      </Trouble>
      <div class="row">
        <Button primary={primary} onPress={save}>
          Download my hand-in
        </Button>
        <Button onPress={copy}>Copy my hand-in</Button>
        {children}
      </div>
      <p role="status">
        {given && (given.way === 'saved' ? sayDownloaded(file, isStale) : sayCopied(given.way === 'copied', isStale))}
      </p>
      {given?.way === 'shown' && !isStale && (
        <textarea
          ref={box}
          aria-label="Your hand-in"
          readOnly
          rows={4}
          value={given.text}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
    </>
  );
}
