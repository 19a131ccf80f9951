/** Puts the focus in a cell's code, whether or not its editor has loaded. */
export function focusSource(cell: Element | null | undefined): void {
  cell
    ?.querySelector<HTMLElement>(
      '[data-standing-in] > .stand-in, .source-box [role=textbox]:not([data-standing-in] > *)',
    )
    ?.focus();
}
