const documentSignature = /^\s*(?:%PDF-|\{\\rtf)/;
const controlCharacter = /[^\t-\r -\uffff]/;

/** Whether this is a workbook, a PDF or some other file that was opened as text by mistake. */
export function isNotText(text: string): boolean {
  return documentSignature.test(text) || controlCharacter.test(text);
}
