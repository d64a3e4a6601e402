import { t } from '../language/language';
import { MAX_NAME_LENGTH } from './slot';

/** `wanted`, or the first of "wanted 2", "wanted 3" and so on that is free. */
export function findFreeName(wanted: string, taken: readonly { name: string }[]): string {
  const names = new Set(taken.map(({ name }) => name));
  let name = wanted;
  for (let number = 2; names.has(name); number++) {
    name = `${wanted} ${number}`;
  }
  return name;
}

/** A slot's name for a file: "ladder-second-try.save.json" gives "Second try". */
export function nameAfterFile(fileName: string, gameId: string): string {
  const name = fileName
    .replace(/( ?\(\d+\))?\.(save|damaged|json|gz)\b/gi, '')
    .replace(new RegExp(`^${gameId}(-|$)`), '')
    .replace(/[-_\s]+/g, ' ')
    .trim();
  return (
    name.replace(/^./u, (first) => first.toUpperCase()).slice(0, MAX_NAME_LENGTH) ||
    t('shell.names.imported')
  );
}
