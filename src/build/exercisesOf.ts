import { attributeOf, idOf, numberOf } from './attributes.ts';
import { labelsOf } from './labels.ts';
import { tagsBySection } from './source.ts';

/** Only a drill has a `kind` and a `size`, and only a problem a `level`. `section` is as `tagsBySection` gives it. */
export type Listed = {
  id: string;
  sort: 'drill' | 'program' | 'written';
  label: string;
  section: number;
  title?: string;
  kind?: string;
  size?: number;
  level?: string;
};

const sortOf: Record<string, Listed['sort']> = {
  Exercise: 'drill',
  CodeExercise: 'program',
  Problem: 'written',
  Project: 'written',
};

/** All that a page asks its reader to do, read from its source. */
export function workOf(page: string): Listed[] {
  const labels = labelsOf(page);
  return tagsBySection(page, ...Object.keys(sortOf)).map(({ tag, section }) => ({
    id: idOf(tag),
    sort: sortOf[tag.name ?? ''],
    label: labels.get(idOf(tag)) ?? '',
    section,
    title: attributeOf(tag, 'title'),
    kind: attributeOf(tag, 'kind'),
    size: numberOf(tag, 'size'),
    level: attributeOf(tag, 'level'),
  }));
}

/** The part of it that the book checks. */
export function exercisesOf(page: string): Listed[] {
  return workOf(page).filter(({ sort }) => sort !== 'written');
}
