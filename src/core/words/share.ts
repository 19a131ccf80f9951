export const sayCopied = (what: string): string => `${what} copied.`;

export const sayCopyByHand = 'This browser did not let the book copy it. Copy it from here:';

export const sayPasteSnippet = 'Paste it into the HTML of your own page.';

export const sayTooLongToLink = 'This input is too long for a link. Pass it on as a file.';

export const sayFileNotLinked = 'A link cannot carry a file. Paste its text into the box, and copy the link again.';

export const sayNothingDrawn = 'There is no board here to download.';

export const sayShownAsBuilt = 'The figure is shown as the book has it.';

export const sayNoTarget = 'This link is damaged or cut short: it names nothing on this page.';

export const sayOtherExample = 'This caption describes the book’s own example, and the figure now shows another.';
