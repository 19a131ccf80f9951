import type { Kind } from '../../../src/core/exercise/kind.ts';

/** What the teacher needs to choose a kind, without its code. */
export type Offer = Pick<
  Kind<unknown>,
  'name' | 'title' | 'version' | 'sizes' | 'sizeName' | 'chapterVersion' | 'copyable'
> & {
  chapter: string;
  size: number;
};
