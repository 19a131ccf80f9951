// A cell's code is plain HTML until its editor has come. Meanwhile, or if that never comes, a text box stands in for it.
// Every page with a cell holds this file, so it imports nothing.

/** Where the reader has clicked or selected, as offsets into the text. */
export function selectionIn(element: HTMLElement): [number, number] {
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

/** Answers a click or a key on the still code. The key then goes to the box, which has the focus by then. */
export function standIn(event: Event): void {
  const still = (event.target as Element).closest<HTMLElement>('.source-box > .source');
  const box = still?.nextElementSibling;
  const { key = 'click' } = event as KeyboardEvent;
  if (!still || !(box instanceof HTMLTextAreaElement) || key === 'Tab' || key === 'Shift') return;
  const [start, end] = selectionIn(still).sort((a, b) => a - b);
  box.style.minHeight = `${still.offsetHeight}px`;
  box.defaultValue = box.value = (still.textContent ?? '').replace(/\n$/, '');
  still.parentElement?.toggleAttribute('data-standing-in', true);
  box.setSelectionRange(start, end);
  box.focus({ preventScroll: true });
}

/** Where text that was typed before the cell's script came waits for it, through a reload if need be. */
export const earlyKey = (id: string): string => `permutarium/early-typing/${location.pathname}#${id}`;
