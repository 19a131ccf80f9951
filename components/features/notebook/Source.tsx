import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Token } from '../../../src/core/listing.ts';
import { earlyTyping } from '../../../src/features/notebook/notebookEdits.ts';
import { editorHelp, editorMissing } from '../../../src/features/notebook/words/cells.ts';
import type { Editor, EditorOptions } from './editor.ts';
import { Highlighted } from './Highlighted.tsx';
import { selectionIn, standIn } from './standIn.ts';
import { textOf } from './textOf.ts';

type Props = EditorOptions & {
  /** The book's version, highlighted. It is shown until the editor is wanted. */
  lines?: Token[][];
};

/** A cell's code: plain HTML until it is focused or differs from the book's, and then an editor. */
export function Source({ lines, ...options }: Props): JSX.Element {
  const { source, label } = options;
  const [still, box, mount] = [
    useRef<HTMLPreElement>(null),
    useRef<HTMLTextAreaElement>(null),
    useRef<HTMLDivElement>(null),
  ];
  const latest = useRef(options);
  latest.current = options;
  const [editor, setEditor] = useState<Editor>();
  const [uses, setUses] = useState(0);
  const [hasFailed, setFailed] = useState(false);
  const isBooks = lines !== undefined && textOf(lines) === source;
  const isWanted = uses > 0 || !isBooks;

  // What the reader did before this script came.
  useLayoutEffect(() => {
    const id = `${location.pathname}#${mount.current?.closest('[data-cell], [data-exercise]')?.id}`;
    const isTyped = box.current && box.current.value !== box.current.defaultValue;
    const typed = isTyped ? box.current?.value : earlyTyping.read(id).data;
    if (typed !== undefined) {
      latest.current.onChange(typed);
      earlyTyping.update(id, () => undefined);
    }
    if (mount.current?.parentElement?.contains(document.activeElement)) setUses(1);
  }, []);

  useLayoutEffect(() => editor?.show(source), [editor, source]);
  useLayoutEffect(() => () => editor?.destroy(), [editor]);
  // Undo, or another tab, may change the text while the box stands in.
  const shown = useRef(source);
  useLayoutEffect(() => {
    if (box.current && shown.current !== source && box.current.value !== source) box.current.value = source;
    shown.current = source;
  }, [source]);

  useLayoutEffect(() => {
    if (!isWanted || editor) return;
    import('./editor.ts').then(
      ({ createEditor }) => {
        if (!mount.current || !still.current || !box.current || mount.current.firstChild) return;
        const created = createEditor(mount.current, () => latest.current);
        if (document.activeElement === still.current) created.focus(...selectionIn(still.current));
        if (document.activeElement === box.current) created.focus(box.current.selectionStart, box.current.selectionEnd);
        setEditor(created);
      },
      () => setFailed(true),
    );
  }, [isWanted, uses]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.shiftKey || event.ctrlKey || event.metaKey)) return void standIn(event);
    event.preventDefault();
    options.onRun(event.shiftKey);
  }

  return (
    <div class="source-box" tabIndex={-1}>
      {!editor && (
        <>
          {/* biome-ignore lint/a11y/useSemanticElements: a text box or an editor takes its place as soon as it is used */}
          <pre
            ref={still}
            class="source"
            // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: as above
            role="textbox"
            aria-multiline="true"
            aria-label={label}
            tabIndex={0}
            onFocus={() => setUses(uses + 1)}
            onClick={standIn}
            onKeyDown={onKeyDown}
          >
            <Highlighted lines={isBooks ? lines : source.split('\n').map((line) => [[line]])} />
          </pre>
          <textarea
            ref={box}
            class="stand-in"
            aria-label={label}
            spellcheck={false}
            autocapitalize="off"
            onFocus={() => setUses(uses + 1)}
            onInput={({ currentTarget }) => options.onChange(currentTarget.value)}
            onKeyDown={onKeyDown}
          />
        </>
      )}
      <div ref={mount} />
      <p class="keys" aria-hidden="true">
        {editorHelp}
      </p>
      {hasFailed && !editor && (
        <p class="hint" role="status">
          {editorMissing}
        </p>
      )}
    </div>
  );
}
