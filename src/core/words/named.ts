/** Something that code knows by its `id` and a reader by its `name`. Only the name may be reworded. */
export type Named = { id: string; name: string };

export function named<Id extends string>(names: Record<Id, string>): Record<Id, Named> {
  const entries = Object.entries<string>(names).map(([id, name]) => [id, { id, name }]);
  return Object.fromEntries(entries);
}
