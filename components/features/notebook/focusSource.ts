/** Puts the focus in a cell's code, whether or not its editor has loaded. */
export function focusSource(cell: Element | null | undefined): void {
  cell?.querySelector<HTMLElement>('.source-box [role=textbox]')?.focus();
}
