import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { openFile } from '../../../src/core/storage/file.ts';
import { counted, sayWhen } from '../../../src/core/words/phrases.ts';
import { sayFormatProblem } from '../../../src/core/words/storage.ts';
import { hashOf, type Source } from '../../../src/features/lectures/address.ts';
import {
  chaptersOf,
  type Deck,
  deckFormat,
  limits,
  type ReadyDeck,
  titleOf,
} from '../../../src/features/lectures/deck.ts';
import { addDeck, ownDecks } from '../../../src/features/lectures/shelf.ts';
import { sayCopy, sayLargeFile } from '../../../src/features/lectures/words.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { FileButton } from '../../kit/controls/FileButton.tsx';
import { Trouble } from '../../kit/controls/Trouble.tsx';
import { WhereKept } from '../../kit/storage/WhereKept.tsx';
import { useTravel } from '../../kit/undo/useUndoable.ts';
import type { Go } from './useAddress.ts';
import { scopeOf } from './useDeck.ts';

export type Series = { title: string; decks: ReadyDeck[] };

export type Present = (source: Source, at?: number) => void;

type Props = {
  series: Series[];
  /** Each chapter's number and title, by its id. */
  chapters: Record<string, string>;
  /** False in the built page. */
  isLive: boolean;
  trouble?: string;
  go: Go;
  onPresent: Present;
  onDelete: (id: string) => void;
};

/** The reader's own decks, and the book's. */
export function DeckList({ series, chapters, isLive, trouble, go, onPresent, onDelete }: Props): JSX.Element {
  const [fileTrouble, setFileTrouble] = useState<string>();
  const { last, undo } = useTravel(scopeOf());
  const own = isLive ? ownDecks() : [];
  const begin = (deck: Deck): void => go({ source: { home: 'own', key: addDeck(deck) } }, 'push');

  async function take([file]: File[]): Promise<void> {
    if (file.size > limits.fileBytes) return setFileTrouble(sayLargeFile(file.name));
    const opened = await openFile(deckFormat, file);
    if (opened.ok) begin(opened.data);
    else setFileTrouble(sayFormatProblem(opened.problem, file.name, 'a lecture'));
  }

  function sayOrigin(deck: Deck): string | undefined {
    const original = series.flatMap(({ decks }) => decks).find(({ title }) => title === deck.title);
    return original && sayCopy(deck, original);
  }

  const row = (source: Source, deck: Deck, note = '', more?: ComponentChildren): JSX.Element => (
    <li key={source.key}>
      <p>
        <a href={hashOf({ source })}>{titleOf(deck)}</a>{' '}
        <span class="hint">
          {counted(deck.slides.length, 'slide')}
          {note}
        </span>{' '}
        {source.home === 'own' && <span class="hint">{sayOrigin(deck)}</span>}{' '}
        <span class="hint">
          {chaptersOf(deck)
            .flatMap((id) => chapters[id] ?? [])
            .join(' · ')}
        </span>
      </p>
      {/* biome-ignore lint/a11y/useSemanticElements: these are not the fields of a form */}
      <div class="row" role="group" aria-label={titleOf(deck)}>
        <Button onPress={deck.slides.length > 0 && (() => onPresent(source))}>Present</Button>
        <a class="button" href={hashOf({ source })}>
          Edit
        </a>
        <a class="button" href={hashOf({ source, handout: true })}>
          Handout
        </a>
        {more}
      </div>
    </li>
  );

  return (
    <div class="deck-list lecturing not-content stack" data-ready={isLive ? '' : undefined}>
      <Trouble>{fileTrouble ?? trouble}</Trouble>
      <div class="row">
        <Button primary onPress={() => begin({ title: '', slides: [] })}>
          New lecture
        </Button>
        <FileButton onFiles={take}>Open a file</FileButton>
        <p role="status" class="row">
          {last?.deed === 'delete' && (
            <>
              “{titleOf(last.before as Deck)}” was deleted. <Button onPress={undo}>Undo</Button>
            </>
          )}
        </p>
      </div>
      {own.length > 0 && (
        <section>
          <h2>Your lectures</h2>
          <ul>
            {own.map(({ id, deck, at }) =>
              row(
                { home: 'own', key: id },
                deck,
                `, changed ${sayWhen(at)}`,
                <Button onPress={() => onDelete(id)}>Delete</Button>,
              ),
            )}
          </ul>
          <WhereKept />
        </section>
      )}
      {series.map(({ title, decks }) => (
        <section key={title}>
          <h2>{title}</h2>
          <ul>{decks.map((deck) => row({ home: 'ready', key: deck.id }, deck))}</ul>
        </section>
      ))}
    </div>
  );
}
