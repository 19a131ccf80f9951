import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fileName, writeFile } from '../../../src/core/storage/file.ts';
import { jsonOf } from '../../../src/core/storage/format.ts';
import { longestLink, pack } from '../../../src/core/storage/link.ts';
import { hashOf, type Source } from '../../../src/features/lectures/address.ts';
import { type Deck, deckFormat, titleOf } from '../../../src/features/lectures/deck.ts';
import { sayTooLongToLink } from '../../../src/features/lectures/words.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { GivenLink } from '../../kit/controls/GivenLink.tsx';
import { Trouble } from '../../kit/controls/Trouble.tsx';
import { copyText } from '../../kit/share/copyText.ts';
import { download } from '../../kit/storage/download.ts';

/** A deck as a link and as a file. They take their places in the parent's row. */
export function GiveDeck({ deck, source }: { deck: Deck; source: Source }): JSX.Element {
  const [made, setMade] = useState<{ of: string; link?: string; isCopied?: boolean }>();
  async function copy(): Promise<void> {
    const hash = hashOf({ source: source.home === 'ready' ? source : { home: 'shared', key: pack(deckFormat, deck) } });
    const link = location.origin + location.pathname + hash;
    setMade({ of: jsonOf(deck), ...(link.length <= longestLink && { link, isCopied: await copyText(link) }) });
  }
  const save = (): void =>
    download(fileName([titleOf(deck)], 'lecture.json'), 'application/json', writeFile(deckFormat, deck));
  // A link holds the deck as it was, and so goes out of date with the next change.
  const given = made?.of === jsonOf(deck) ? made : undefined;
  return (
    <>
      <Button onPress={copy}>Copy link</Button>
      <Button onPress={save}>Download</Button>
      <Trouble>{given && !given.link && sayTooLongToLink}</Trouble>
      {given?.link && <GivenLink href={given.link} copied={given.isCopied === true} />}
    </>
  );
}
