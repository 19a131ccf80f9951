import * as v from 'valibot';
import { openFile, type Source } from '../../../core/storage/file.ts';
import { type Format, jsonOf, type Opened } from '../../../core/storage/format.ts';
import { whole } from '../../../core/storage/schemas.ts';
import { type Assignment, assignmentFormat } from '../assignment.ts';
import { handInSchema } from '../handIn.ts';
import { limits } from '../limits.ts';
import { textSchema } from '../questions/question.ts';

const entrySchema = v.union([
  v.object({ file: v.string(), handIn: handInSchema }),
  v.object({
    file: v.string(),
    problem: v.picklist(['damaged', 'foreign', 'newer', 'tooLarge', 'tooDeep', 'unopened', 'assignment', 'marking']),
  }),
]);

/** A file that the teacher has brought, as it was read. */
export type Entry = v.InferOutput<typeof entrySchema>;

/** Files are only ever added to a pile, so each is known by its place. */
export const pileSchema = v.array(entrySchema);

const opinion = {
  /** Without it, the answer keeps the mark that it was given. */
  points: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(limits.points))),
  /** What the question was then worth. If that changes, the mark keeps its share. */
  outOf: whole(0, limits.points),
  comment: v.optional(textSchema),
  at: whole(0),
};

const judgementSchema = v.object({
  ...opinion,
  /** What a merged file said otherwise, until the teacher has chosen. */
  other: v.optional(v.array(v.object(opinion))),
  /** The times of the opinions that the teacher has seen and replaced. */
  replaces: v.optional(v.array(whole(0))),
});

/** A teacher's mark or comment on one answer. */
export type Judgement = v.InferOutput<typeof judgementSchema>;

const runSchema = v.object({
  outcome: v.picklist(['passed', 'failed', 'threw', 'slow', 'died']),
  message: textSchema,
});

/** What came of running a student's program. */
export type ProgramRun = v.InferOutput<typeof runSchema>;

/** `judgements` and `runs` go by an answer's id, which changes with its text. */
export const decisionsSchema = v.object({
  /** Places in the pile. */
  removed: v.array(whole(0)),
  judgements: v.record(v.string(), judgementSchema),
  runs: v.record(v.string(), runSchema),
  /** Whose a hand-in is, by the teacher's word. They are pairs, since a student may type any ID. */
  matches: v.optional(
    v.array(v.tuple([v.string(), v.nullable(v.object({ id: v.string(), name: v.optional(v.string()) }))])),
  ),
});

/** All of a marking that cannot be worked out again. */
export type Decisions = v.InferOutput<typeof decisionsSchema>;

export const noDecisions: Decisions = { removed: [], judgements: {}, runs: {} };

export type Marking = { pile: Entry[]; decisions: Decisions };

export type SavedMarking = Marking & { assignment: Assignment };

export const markingFormat: Format<SavedMarking> = {
  name: 'marking',
  schema: v.object({ assignment: assignmentFormat.schema, pile: pileSchema, decisions: decisionsSchema }),
};

/** An assignment, as the marking of it that has not begun. */
export function unmarked(opened: Opened<Assignment>): Opened<SavedMarking> {
  return opened.ok ? { ok: true, data: { assignment: opened.data, pile: [], decisions: noDecisions } } : opened;
}

/** Opens the file of a saved marking, or of an assignment. */
export async function openSaved(source: Source): Promise<Opened<SavedMarking>> {
  const saved = await openFile(markingFormat, source);
  return saved.ok || saved.problem !== 'foreign' ? saved : unmarked(await openFile(assignmentFormat, source));
}

export const keptOf = (pile: Entry[], removed: number[]): (Entry & { place: number })[] => {
  const gone = new Set(removed);
  return pile.flatMap((entry, place) => (gone.has(place) ? [] : { ...entry, place }));
};

/** In milliseconds. An opinion that stood for less was a keystroke on the way to another. */
const briefest = 2000;

/** A new opinion in the place of an old judgement, which no merge will then bring back. */
export function revised(old: Judgement | undefined, made: Judgement): Judgement {
  if (!old) return made;
  const seen = [old, ...(old.other ?? [])].filter(({ at }) => made.at - at >= briefest);
  const replaces = [...(old.replaces ?? []), ...seen.map(({ at }) => at)];
  return replaces.length > 0 ? { ...made, replaces } : made;
}

/** The later opinion stands, and those that differ stay beside it, unless we have replaced them already. */
function bothOpinions(ours: Judgement | undefined, theirs: Judgement): Judgement {
  if (!ours) return theirs;
  const { replaces } = ours;
  const opinionsOf = ({ other = [], replaces: _, ...own }: Judgement): Judgement[] => [own, ...other];
  const unseen = opinionsOf(theirs).filter(({ at }) => !replaces?.includes(at));
  const all = [...opinionsOf(ours), ...unseen].sort((a, b) => b.at - a.at);
  const saying = ({ points, outOf, comment = '' }: Judgement): string => jsonOf([points, outOf, comment]);
  const [latest, ...other] = all.filter((one, index) => all.map(saying).indexOf(saying(one)) === index);
  return { ...latest, ...(other.length > 0 && { other }), ...(replaces && { replaces }) };
}

/** The pile with those entries that it lacks, and the place of each entry in it. */
export function piledOn(old: Entry[], entries: Entry[]): { pile: Entry[]; places: number[] } {
  const pile = [...old];
  const known = new Map(pile.map((entry, place) => [jsonOf(entry), place]));
  const places = entries.map((entry) => {
    const text = jsonOf(entry);
    if (!known.has(text)) known.set(text, pile.push(entry) - 1);
    return known.get(text) ?? 0;
  });
  return { pile, places };
}

export const without = (places: number[], others: number[]): number[] => {
  const gone = new Set(others);
  return places.filter((place) => !gone.has(place));
};

/** Discards nothing of either. A file that both have is there once, and is removed if either has removed it. */
export function mergedMarking(ours: Marking, theirs: Marking): Marking {
  const { pile, places } = piledOn(ours.pile, theirs.pile);
  const removed = [...ours.decisions.removed, ...theirs.decisions.removed.flatMap((place) => places[place] ?? [])];
  const judgements = { ...ours.decisions.judgements };
  for (const [id, one] of Object.entries(theirs.decisions.judgements))
    judgements[id] = bothOpinions(judgements[id], one);
  const runs = { ...theirs.decisions.runs, ...ours.decisions.runs };
  const matches = [...new Map([theirs, ours].flatMap(({ decisions }) => decisions.matches ?? []))];
  return {
    pile,
    decisions: { removed: [...new Set(removed)], judgements, runs, ...(matches.length > 0 && { matches }) },
  };
}
