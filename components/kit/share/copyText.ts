/** Puts text on the clipboard, and says whether it could: a browser may refuse, and over plain HTTP it has none. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
