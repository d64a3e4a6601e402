/** Rows of content in their authored order, with lookup by id. */
export interface Table<Row> {
  readonly all: readonly Row[];
  /** For an id that came from outside and may be wrong. */
  find(id: string): Row | undefined;
  /** For an id that came from the state or from other content. Throws if there is no such row. */
  get(id: string): Row;
}

export function createTable<Row extends { id: string }>(all: readonly Row[]): Table<Row> {
  const byId = new Map(all.map((row) => [row.id, row]));
  return {
    all,
    find: (id) => byId.get(id),
    get(id): Row {
      const row = byId.get(id);
      if (!row) {
        throw new Error(`There is no content called "${id}".`);
      }
      return row;
    },
  };
}
