import * as v from 'valibot';

/** A kind of thing that is stored, downloaded or put in a link. Every copy carries its name and version. */
export type Format<Data> = {
  name: string;
  schema: v.GenericSchema<unknown, Data>;
  /** Entry k turns the data of version k + 1 into the next version. The present version follows the last. */
  migrations?: ((old: unknown) => unknown)[];
};

/** `foreign`: it is some other kind of thing. `newer`: a later edition of the book wrote it. */
export type FormatProblem = 'damaged' | 'foreign' | 'newer';

export type Opened<Data> = { ok: true; data: Data } | { ok: false; problem: FormatProblem };

const envelope = v.object({
  format: v.string(),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  data: v.unknown(),
});

const tagOf = ({ name }: Format<unknown>): string => `permutarium/${name}`;

export function seal<Data>(format: Format<Data>, data: Data): string {
  return JSON.stringify({ format: tagOf(format), version: (format.migrations?.length ?? 0) + 1, data });
}

export function unseal<Data>(format: Format<Data>, text: string): Opened<Data> {
  const { migrations = [], schema } = format;
  try {
    const outer = v.safeParse(envelope, JSON.parse(text));
    if (!outer.success || outer.output.format !== tagOf(format)) return { ok: false, problem: 'foreign' };
    const { version, data } = outer.output;
    if (version > migrations.length + 1) return { ok: false, problem: 'newer' };
    const migrated = migrations.slice(version - 1).reduce((old, migrate) => migrate(old), data);
    // Listing every fault of a long array would take far longer than reading it.
    return { ok: true, data: v.parse(schema, migrated, { abortEarly: true }) };
  } catch {
    // What does not even begin as JSON is some other file, such as a PDF, and sending it again will not help.
    return { ok: false, problem: /^\s*(?:\{(?!\\rtf)|$)/.test(text) ? 'damaged' : 'foreign' };
  }
}

/** A value as it would be stored, by which two are compared. A missing one is null. */
export const jsonOf = (value: unknown): string => JSON.stringify(value ?? null);
