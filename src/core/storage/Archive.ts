import { createStore, entries, get, promisifyRequest, type UseStore } from 'idb-keyval';
import { type Format, seal } from './format.ts';
import { type Shelved, shelved } from './Shelf.ts';
import { noteSave } from './unsaved.ts';

/**
 * A shelf for large records, in IndexedDB, where they cannot crowd out the small ones. Once opened it is read from
 * memory, and each change is written behind it and told to the other tabs.
 */
export class Archive<Data> {
  readonly prefix: string;
  readonly format: Format<Data>;
  readonly #lighten?: (data: Data) => Data;
  readonly #records = new Map<string, Shelved<Data>>();
  readonly #listeners = new Set<(id: string) => void>();
  #store?: UseStore;
  #tabs?: BroadcastChannel;
  #opened?: Promise<void>;

  /** `lighten` gives a record without what can be made again, which is saved if the whole does not fit. */
  constructor(format: Format<Data>, lighten?: (data: Data) => Data) {
    this.prefix = `permutarium/${format.name}/`;
    this.format = format;
    this.#lighten = lighten;
  }

  /** Where storage is blocked it opens empty, and each change says so. */
  open(): Promise<void> {
    this.#opened ??= this.#load().catch(() => undefined);
    return this.#opened;
  }

  async #load(): Promise<void> {
    const store = createStore(this.prefix, 'records');
    this.#tabs = new BroadcastChannel(this.prefix);
    this.#tabs.onmessage = async ({ data: id }: MessageEvent<string>) => {
      const stored = shelved(this.format, await get<string>(id, store));
      if (!this.read(id).problem) this.#set(id, stored);
    };
    for (const [id, text] of await entries<string, string>(store)) this.#records.set(id, shelved(this.format, text));
    this.#store = store;
  }

  #set(id: string, record: Shelved<Data>): void {
    if (record.data === undefined && !record.problem) this.#records.delete(id);
    else this.#records.set(id, record);
    for (const listener of this.#listeners) listener(id);
  }

  async #put(store: UseStore, id: string, data: Data | undefined): Promise<boolean> {
    const written = store('readwrite', (records) => {
      if (data === undefined) records.delete(id);
      else records.put(seal(this.format, data), id);
      // Without this, a reload straight after the last keystroke would abort the write.
      records.transaction.commit();
      return promisifyRequest(records.transaction);
    });
    return written.then(
      () => true,
      () => false,
    );
  }

  async #write(id: string, data: Data | undefined): Promise<Shelved<Data>['problem']> {
    // A change may be made while the archive is being opened.
    if (!this.#store) await this.#opened;
    const store = this.#store;
    if (!store) return 'blocked';
    if (await this.#put(store, id, data)) return undefined;
    // A later change has been written meanwhile, which this one must not follow.
    if (data === undefined || !this.#lighten || this.read(id).data !== data) return 'full';
    return (await this.#put(store, id, this.#lighten(data))) ? 'lightened' : 'full';
  }

  read(id: string): Shelved<Data> {
    return this.#records.get(id) ?? {};
  }

  /** Changes a record at once, or removes it if `change` gives nothing. Gives it as it is when the write has ended. */
  async update(id: string, change: (old: Data | undefined) => Data | undefined): Promise<Shelved<Data>> {
    const old = this.read(id);
    const data = change(old.data);
    const isKept = old.problem === 'newer' || old.problem === 'unreadable';
    this.#set(id, { data, problem: old.problem });
    const problem = isKept ? old.problem : await this.#write(id, data);
    if (this.read(id).data === data) {
      if (problem !== this.read(id).problem) this.#set(id, { data, problem });
      noteSave(this.prefix + id, problem && (() => void this.update(id, (latest) => latest)));
    }
    this.#tabs?.postMessage(id);
    return { data, problem };
  }

  ids(): string[] {
    return [...this.#records.keys()].sort();
  }

  /** Calls back with the id of each record that changes, in this tab or another. Gives the way to stop. */
  watch(listener: (id: string) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}
