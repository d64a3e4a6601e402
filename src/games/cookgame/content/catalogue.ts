/** A content table that can be listed in order and looked up by id. */
export interface Catalogue<Entry> {
  all: readonly Entry[];
  /** For an id that came from outside and may be wrong. */
  find(id: string): Entry | undefined;
  /** For an id that came from the state or from other content. */
  get(id: string): Entry;
}

export function catalogue<Entry extends { id: string }>(all: readonly Entry[]): Catalogue<Entry> {
  const byId = new Map(all.map((entry) => [entry.id, entry]));
  return {
    all,
    find: (id) => byId.get(id),
    get(id): Entry {
      const entry = byId.get(id);
      if (!entry) {
        throw new Error(`The game's content has no "${id}".`);
      }
      return entry;
    },
  };
}
