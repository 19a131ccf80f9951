import { readdirSync, readFileSync } from 'node:fs';
import { assignmentFormat } from '../../../src/classroom/assignment.ts';
import { handInFormat } from '../../../src/classroom/handIn.ts';
import { classLists, desk, drafts, homework, seats } from '../../../src/classroom/shelves.ts';
import { figureFormat } from '../../../src/state/figureLink.ts';
import { edits } from '../../../src/state/notebookEdits.ts';
import { notebooks, sharedNotebook } from '../../../src/state/notebooks.ts';
import { instanceFormat, progress } from '../../../src/state/progress.ts';

const folder = new URL('../../fixtures/formats/', import.meta.url);

export const fixtureNames = readdirSync(folder);

export const fixture = (name) => readFileSync(new URL(name, folder), 'utf8');

export const packedIn = (link) => /(?:\?s|#shared)=([\w-]+)/.exec(link)[1];

export const sourceOf = (content, name = 'file.json') => new File([content], name);

export const shelves = [progress, edits, notebooks, drafts, desk, classLists, homework, seats];

export const linkFormats = [instanceFormat, figureFormat, sharedNotebook, assignmentFormat];

export const sealedFormats = [...linkFormats, handInFormat];
