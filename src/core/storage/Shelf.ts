import { type Format, seal, unseal } from './format.ts';
import { noteSave } from './unsaved.ts';

/** Why a record lives only in memory: storage refuses it, or holds something that must not be overwritten. One that was `lightened` is saved in part. */
export type ShelfProblem = 'blocked' | 'full' | 'lightened' | 'unreadable' | 'newer';

export type Shelved<Data> = { data?: Data; problem?: ShelfProblem };

/** What storage holds under one key, if anything. */
export function shelved<Data>(format: Format<Data>, text?: string | null): Shelved<Data> {
  if (typeof text !== 'string') return {};
  const opened = unseal(format, text);
  return opened.ok ? { data: opened.data } : { problem: opened.problem === 'newer' ? 'newer' : 'unreadable' };
}

/**
 * The records of one format in the browser's storage. Each has a key of its own and is read afresh
 * before each change, so that two tabs do not undo each other's work. What cannot be stored is kept
 * for as long as the page is open, and is tried again.
 */
export class Shelf<Data> {
  readonly prefix: string;
  readonly format: Format<Data>;
  readonly #storage: () => Storage;
  readonly #note: typeof noteSave;
  readonly #unsaved = new Map<string, Shelved<Data>>();
  readonly #listeners = new Set<(id: string) => void>();

  /** Where storage is blocked, merely naming `localStorage` throws: hence a function. */
  constructor(format: Format<Data>, storage: () => Storage = () => localStorage, note = noteSave) {
    this.prefix = `permutarium/${format.name}/`;
    this.format = format;
    this.#storage = storage;
    this.#note = note;
  }

  #stored(id: string): Shelved<Data> {
    try {
      return shelved(this.format, this.#storage().getItem(this.prefix + id));
    } catch {
      return { problem: 'blocked' };
    }
  }

  read(id: string): Shelved<Data> {
    return this.#unsaved.get(id) ?? this.#stored(id);
  }

  /** Changes a record, or removes it if `change` gives nothing. */
  update(id: string, change: (old: Data | undefined) => Data | undefined): Shelved<Data> {
    const record = this.#write(id, change(this.read(id).data));
    this.#tell(id);
    return record;
  }

  #tell(id: string): void {
    for (const listener of this.#listeners) listener(id);
  }

  #write(id: string, data: Data | undefined): Shelved<Data> {
    let { problem } = this.#stored(id);
    try {
      if (!problem && data === undefined) this.#storage().removeItem(this.prefix + id);
      else if (!problem) this.#storage().setItem(this.prefix + id, seal(this.format, data as Data));
    } catch {
      problem = 'full';
    }
    if (problem) this.#unsaved.set(id, { data, problem });
    else this.#unsaved.delete(id);
    const retry = (): void => {
      if (!this.#write(id, data).problem) this.#tell(id);
    };
    this.#note(this.prefix + id, problem && data !== undefined ? retry : undefined);
    return { data, problem };
  }

  ids(): string[] {
    const ids = new Set(this.#unsaved.keys());
    try {
      const storage = this.#storage();
      for (let index = 0; index < storage.length; index++) {
        const key = storage.key(index);
        if (key?.startsWith(this.prefix)) ids.add(key.slice(this.prefix.length));
      }
    } catch {
      // Storage is blocked, so the unsaved records are all that there is.
    }
    return [...ids].sort();
  }

  /** Calls back with the id of each record that changes, in this tab or another. Gives the way to stop. */
  watch(listener: (id: string) => void): () => void {
    const onStorage = ({ key }: StorageEvent): void => {
      if (key?.startsWith(this.prefix)) listener(key.slice(this.prefix.length));
    };
    this.#listeners.add(listener);
    addEventListener('storage', onStorage);
    return () => {
      this.#listeners.delete(listener);
      removeEventListener('storage', onStorage);
    };
  }
}

/** Records that last as long as the tab. None is work that must be saved, so a failure warns of nothing. */
export function tabShelf<Data>(format: Format<Data>): Shelf<Data> {
  return new Shelf(
    format,
    () => sessionStorage,
    () => undefined,
  );
}
