/** Rows of content in their authored order, with lookup by id. */
export interface Table<Row> {
  readonly all: readonly Row[];
  has(id: string): boolean;
  /** Throws on an unknown id: ids from outside are checked with `has` first. */
  get(id: string): Row;
}

export function createTable<Row extends { id: string }>(all: readonly Row[]): Table<Row> {
  const byId = new Map(all.map((row) => [row.id, row]));
  return {
    all,
    has: (id) => byId.has(id),
    get(id): Row {
      const row = byId.get(id);
      if (!row) {
        throw new Error(`There is no content called "${id}".`);
      }
      return row;
    },
  };
}
