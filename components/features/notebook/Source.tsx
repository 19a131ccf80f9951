import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Token } from '../../../src/core/listing.ts';
import { editorHelp } from '../../../src/features/notebook/words/cells.ts';
import type { Editor, EditorOptions } from './editor.ts';
import { Highlighted } from './Highlighted.tsx';
import { textOf } from './textOf.ts';

type Props = EditorOptions & {
  /** The book's version, highlighted. It stands in for the editor until that is wanted. */
  lines?: Token[][];
};

/** Where the reader has clicked or selected, as offsets into the text. */
function selectionIn(element: HTMLElement): [number, number] {
  const { anchorNode, anchorOffset = 0, focusNode, focusOffset = 0 } = getSelection() ?? {};
  function offsetOf(node: Node | null | undefined, offset: number): number {
    if (!node || !element.contains(node)) return 0;
    const before = new Range();
    before.setStart(element, 0);
    before.setEnd(node, offset);
    return before.toString().length;
  }
  return [offsetOf(anchorNode, anchorOffset), offsetOf(focusNode, focusOffset)];
}

/** A cell's code: plain HTML until it is focused or differs from the book's, and then an editor. */
export function Source({ lines, ...options }: Props): JSX.Element {
  const { source, label } = options;
  const [still, mount] = [useRef<HTMLPreElement>(null), useRef<HTMLDivElement>(null)];
  const latest = useRef(options);
  latest.current = options;
  const [editor, setEditor] = useState<Editor>();
  const [wasFocused, setWasFocused] = useState(false);
  const isBooks = lines !== undefined && textOf(lines) === source;
  const isWanted = wasFocused || !isBooks || editor !== undefined;

  useLayoutEffect(() => setWasFocused(document.activeElement === still.current), []);
  useLayoutEffect(() => editor?.show(source), [editor, source]);
  useLayoutEffect(() => () => editor?.destroy(), [editor]);
  useLayoutEffect(() => {
    if (!isWanted) return;
    void import('./editor.ts').then(({ createEditor }) => {
      if (!mount.current || !still.current || mount.current.firstChild) return;
      const created = createEditor(mount.current, () => latest.current);
      if (document.activeElement === still.current) created.focus(...selectionIn(still.current));
      setEditor(created);
    });
  }, [isWanted]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.shiftKey || event.ctrlKey || event.metaKey)) options.onRun(event.shiftKey);
  }

  return (
    <div class="source-box" tabIndex={-1}>
      {!editor && (
        // biome-ignore lint/a11y/useSemanticElements: it becomes an editor as soon as it has the focus
        <pre
          ref={still}
          class="source"
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: as above
          role="textbox"
          aria-multiline="true"
          aria-label={label}
          tabIndex={0}
          onFocus={() => setWasFocused(true)}
          onKeyDown={onKeyDown}
        >
          <Highlighted lines={isBooks ? lines : source.split('\n').map((line) => [[line]])} />
        </pre>
      )}
      <div ref={mount} />
      <p class="keys" aria-hidden="true">
        {editorHelp}
      </p>
    </div>
  );
}
