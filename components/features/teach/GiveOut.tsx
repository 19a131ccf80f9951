import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { renderSVG } from 'uqr';
import { pack } from '../../../src/core/storage/link.ts';
import { type Assignment, assignmentFormat } from '../../../src/features/classroom/assignment.ts';
import { fileName, writeFile } from '../../../src/features/classroom/files.ts';
import { sayLocalLink } from '../../../src/features/classroom/words/setting.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { copyText } from '../../kit/share/copyText.ts';
import { download } from '../../kit/storage/download.ts';

/** An assignment as a link, a QR code and a file. Each holds the whole of it. */
export function GiveOut({ assignment, homeworkPage }: { assignment: Assignment; homeworkPage: string }): JSX.Element {
  const link = new URL(`${homeworkPage}?s=${pack(assignmentFormat, assignment)}`, location.href).href;
  const code = useMemo(() => renderSVG(link, { border: 4 }), [link]);
  const [copied, setCopied] = useState<string>();
  const field = useRef<HTMLInputElement>(null);
  const nameOf = (ending: string): string => fileName([assignment.title], ending);

  async function copy(): Promise<void> {
    // Where the clipboard is refused, the selected text can still be copied by hand.
    field.current?.select();
    if (await copyText(link)) setCopied(link);
  }

  return (
    <div class="give-out">
      <div class="stack">
        <p class="eyebrow">Give it out</p>
        <label class="grow">
          Students’ link
          <input ref={field} readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
        </label>
        <div class="row">
          <Button primary onPress={copy}>
            {copied === link ? 'Link copied' : 'Copy link'}
          </Button>
          <a class="button" href={link} target="_blank" rel="noopener">
            Try it as a student
          </a>
          <Button
            onPress={() =>
              download(nameOf('assignment.json'), 'application/json', writeFile(assignmentFormat, assignment))
            }
          >
            Download the file
          </Button>
          <Button onPress={() => download(nameOf('svg'), 'image/svg+xml', code)}>Download the QR code</Button>
        </div>
        <p class="hint">
          Keep the file or the link: you need one of them to mark on another computer. Every change makes a new link,
          and a link that you have given out stays as it was.
        </p>
        {/^(?:localhost|127\.|\[::1\])/.test(location.hostname) && <p class="hint">{sayLocalLink()}</p>}
      </div>
      <img src={`data:image/svg+xml,${encodeURIComponent(code)}`} alt="QR code of the students’ link" />
    </div>
  );
}
