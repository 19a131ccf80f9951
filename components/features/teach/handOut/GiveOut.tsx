import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { renderSVG } from 'uqr';
import { fileName, writeFile } from '../../../../src/core/storage/file.ts';
import { longestQuery } from '../../../../src/core/storage/link.ts';
import {
  type Assignment,
  assignmentFormat,
  forStudents,
  isSameAssignment,
} from '../../../../src/features/classroom/assignment.ts';
import { linkEnding } from '../../../../src/features/classroom/files.ts';
import { sayKeysGivenOut, sayLocalLink } from '../../../../src/features/classroom/words/setting.ts';
import { Button } from '../../../kit/controls/Button.tsx';
import { copyText } from '../../../kit/share/copyText.ts';
import { download } from '../../../kit/storage/download.ts';

const hasKeys = ({ questions }: Assignment): boolean => questions.some((one) => 'key' in one && one.key);

/** The students' copy as a link, a QR code and a file, and the teacher's as a file. */
export function GiveOut({ assignment, homeworkPage }: { assignment: Assignment; homeworkPage: string }): JSX.Element {
  const given = useMemo(() => forStudents(assignment), [assignment]);
  const page = new URL(homeworkPage, location.href).href;
  const ending = useMemo(() => linkEnding(given), [given]);
  const link = ending && page + ending;
  // A denser code cannot be read from a projector, and soon cannot be made.
  const code = useMemo(() => link && link.length <= longestQuery && renderSVG(link, { border: 4 }), [link]);
  const [copied, setCopied] = useState<string>();
  const field = useRef<HTMLInputElement>(null);
  const nameOf = (suffix: string): string => fileName([assignment.title], suffix);
  const save = (suffix: string, copy: Assignment) => (): void =>
    download(nameOf(suffix), 'application/json', writeFile(assignmentFormat, copy));

  async function copy(): Promise<void> {
    // Where the clipboard is refused, the selected text can still be copied by hand.
    field.current?.select();
    if (link && (await copyText(link))) setCopied(link);
  }

  return (
    <>
      <section class="give-out">
        <div class="stack">
          <h2>For students</h2>
          {link ? (
            <label class="grow">
              Students’ link
              <input ref={field} readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
            </label>
          ) : (
            <p>This assignment is too long for a link. Give students the file, which they open at {page}.</p>
          )}
          <div class="row">
            {link && (
              <>
                <Button primary onPress={copy}>
                  {copied === link ? 'Link copied' : 'Copy link'}
                </Button>
                <a class="button" href={link} target="_blank" rel="noopener">
                  Try it as a student
                </a>
              </>
            )}
            <Button onPress={save('assignment.json', given)}>Download the students’ file</Button>
            {code && (
              <Button onPress={() => download(nameOf('svg'), 'image/svg+xml', code)}>Download the QR code</Button>
            )}
          </div>
          <p class="hint">
            Each student types an ID, answers, and downloads one small file to send you. Every change that you make
            gives a new link, and a link that you have given out stays as it was.
            {link &&
              !code &&
              ' This one is too long for a QR code, and some mail programs may cut it: attach the file too.'}
          </p>
          {hasKeys(assignment) && <p class="hint">{sayKeysGivenOut(hasKeys(given))}</p>}
          {/^(?:localhost|127\.|\[::1\])/.test(location.hostname) && <p class="hint">{sayLocalLink()}</p>}
        </div>
        {code && <img src={`data:image/svg+xml,${encodeURIComponent(code)}`} alt="QR code of the students’ link" />}
      </section>
      <section class="stack part">
        <h2>For you</h2>
        <div class="row">
          <Button onPress={save('teacher.assignment.json', assignment)}>Download the teacher’s file</Button>
          <p class="hint grow">
            Keep it, to mark on another computer.
            {!isSameAssignment(given, assignment) && ' It holds all your keys and solutions, so do not give it out.'}
          </p>
        </div>
      </section>
    </>
  );
}
