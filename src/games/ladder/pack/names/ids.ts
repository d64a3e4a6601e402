import type { Place, Problems } from '../problems';

/** Why an id can't be part of a path or a key in a save, if it can't. */
export function findIdFault(id: string): string | null {
  if (id.includes('.')) {
    return `a dot separates the parts of a path. Did you mean "${id.replaceAll('.', '_')}"?`;
  }
  if (id.trim() === '') {
    return 'it is blank.';
  }
  return ['__proto__', '*', '@'].includes(id) ? 'it is a reserved word.' : null;
}

export function checkId(id: string, place: Place, problems: Problems): void {
  const fault = findIdFault(id);
  if (fault) {
    problems.error('bad-id', place, `"${id}" can't be an id: ${fault}`);
  }
}

/** Checks a list's ids, and maps each to where it first stands. */
export function indexIds(
  items: readonly { id: string }[],
  noun: string,
  place: Place,
  problems: Problems,
  indexes = new Map<string, number>(),
  firstIndex = 0,
): Map<string, number> {
  items.forEach(({ id }, index) => {
    const idPlace = [...place, index, 'id'];
    checkId(id, idPlace, problems);
    if (indexes.has(id)) {
      problems.error('duplicate-id', idPlace, `Another ${noun} already has the id "${id}".`);
    } else {
      indexes.set(id, firstIndex + index);
    }
  });
  return indexes;
}
