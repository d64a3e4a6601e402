/** The ids in a table of content, as `z.enum` and `pick` want them. */
export function idsOf<Id extends string>(table: Record<Id, unknown>): Id[] {
  return Object.keys(table) as Id[];
}
