import { useEffect, useState } from 'preact/hooks';
import type { Shelf, Shelved } from '../../../src/core/storage/Shelf.ts';

export type Saved<Data> = Shelved<Data> & {
  /** False in the built page, and until storage has been read. */
  loaded: boolean;
  update: (change: (old: Data | undefined) => Data | undefined) => void;
};

/** One stored record, kept up to date with this tab and the others. */
export function useShelved<Data>(shelf: Shelf<Data>, id: string): Saved<Data> {
  const [latest, setLatest] = useState<Shelved<Data> & { id: string }>();
  useEffect(() => {
    const refresh = (changed: string): void => {
      if (changed === id) setLatest({ id, ...shelf.read(id) });
    };
    refresh(id);
    return shelf.watch(refresh);
  }, [shelf, id]);

  const loaded = latest?.id === id;
  return { ...(loaded && latest), loaded, update: (change) => void shelf.update(id, change) };
}
