import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import * as v from 'valibot';
import { whole } from '../../../src/core/storage/schemas.ts';
import { stageNames } from '../../../src/core/words/sayReport.ts';
import type { Subject } from '../../../src/features/subjects.ts';
import { emptyCells, longestSide, type TypedGrid, textOf, typedGridOf } from '../../kit/board/typedGrid.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Choice } from '../../kit/controls/Choice.tsx';
import { FileButton } from '../../kit/controls/FileButton.tsx';
import { JobStatus } from '../../kit/jobs/JobStatus.tsx';
import { useLink, useLinked, Withheld } from '../../kit/share/useLinked.ts';
import { deskOf } from '../subjects/desks.ts';
import { Findings, FirstFaults } from './Findings.tsx';
import { GridEditor } from './GridEditor.tsx';
import { type Result, useCheck } from './useCheck.ts';

/** A text box grows slow with more characters than this, so a longer paste is treated as a file. */
const longestTyped = 100_000;

const side = whole(1, longestSide);
const gridSchema = v.object({ rows: side, columns: side, entries: v.record(v.string(), v.string()) });

const modeNames = { text: 'Text', grid: 'Grid' };
const modes = ['text', 'grid'] as const;

/** Input and report for one subject. The text, the grid and the file are kept apart, so that none overwrites another. */
export function Desk({ subject, opening }: { subject: Subject; opening: Result }): JSX.Element {
  const desk = deskOf(subject);
  const { tab, hint, example, shape } = desk;
  const id = useId();
  const [mode, setMode] = useLinked('mode', 'text', v.picklist(modes));
  const [text, setText] = useState(example);
  const [typedGrid, setTypedGrid] = useState<TypedGrid>();
  const [copiedGrid, setCopiedGrid] = useState<TypedGrid>();
  const [file, setFile] = useState<File>();
  const grid = typedGrid ?? copiedGrid ?? { ...shape, entries: {} };
  useLink('input', text, v.string(), setText, mode !== 'text');
  useLink('sheet', grid, gridSchema, setTypedGrid, mode !== 'grid');
  const unfilled = mode === 'grid' && !file && desk.sayUnfilled(emptyCells(grid), grid.rows * grid.columns);
  const source = file ?? (mode === 'text' ? text : textOf(grid, desk.gap));
  const { result, isPending, job } = useCheck(subject, unfilled ? undefined : source, opening);

  function show(next: typeof mode): void {
    // Until the reader types in the grid, it opens on their own text.
    const isOwn = file !== undefined || text !== example;
    if (next === 'grid' && (mode === 'text' || file)) {
      setCopiedGrid(
        isOwn && result?.readable && result.picture && !result.whole
          ? typedGridOf(desk.rowsOf(result.picture))
          : undefined,
      );
    }
    setFile(undefined);
    setMode(next);
  }
  const attach = (pasted: string): void => setFile(new File([pasted], 'The pasted text'));

  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (pasted.length <= longestTyped) return;
    event.preventDefault();
    attach(pasted);
  }
  function onPasteRows(pasted: string): void {
    if (pasted.length > longestTyped) attach(pasted);
    else setText(pasted);
    setMode('text');
  }
  function onDrop(event: DragEvent): void {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    setFile(event.dataTransfer.files[0]);
  }

  return (
    <div class="desk">
      <section class="stack" aria-label="Input" onDragOver={(event) => event.preventDefault()} onDrop={onDrop}>
        <div class="entry">
          <Choice among={modes} chosen={file ? undefined : mode} onChoose={show} nameOf={(each) => modeNames[each]} />
          <FileButton onFiles={([chosen]) => setFile(chosen)}>Open a file</FileButton>
          {!file && (
            <span class="extras">
              <Button onPress={() => (mode === 'text' ? setText('') : setTypedGrid({ ...grid, entries: {} }))}>
                Clear
              </Button>
            </span>
          )}
        </div>

        {file && (
          <p class="attachment" data-unlinkable>
            <span>{file.name}</span>
            <Button onPress={() => setFile(undefined)}>Close</Button>
          </p>
        )}
        {!file && mode === 'grid' && (
          <GridEditor desk={desk} grid={grid} onChange={setTypedGrid} onPasteRows={onPasteRows} />
        )}
        {!file && mode === 'text' && (
          <>
            <textarea
              aria-label={tab}
              aria-describedby={id}
              rows={7}
              wrap="off"
              spellcheck={false}
              autocapitalize="off"
              value={text}
              onInput={({ currentTarget }) => setText(currentTarget.value)}
              onPaste={onPaste}
            />
            <p id={id} class="hint">
              {hint}
            </p>
          </>
        )}
      </section>
      <section class="stack report" aria-label="Report" data-pending={isPending || undefined}>
        <div aria-live="polite">
          {unfilled && (
            <p class="verdict" data-tone="muted">
              {unfilled}
            </p>
          )}
          {result && (
            <p class="verdict" data-tone={result.readable ? (result.ok ? 'holds' : 'conflict') : 'attention'}>
              {result.readable ? result.headline : result.message}
            </p>
          )}
          {result?.readable && <FirstFaults summary={result} />}
        </div>
        {((file && !result) || job.state.status === 'failed') && (
          <JobStatus job={job} describe={(stage) => ({ text: stageNames[stage ?? 'reading'] })} />
        )}
        <Withheld when={isPending}>{result?.readable && <Findings summary={result} Solver={desk.Solver} />}</Withheld>
      </section>
    </div>
  );
}
