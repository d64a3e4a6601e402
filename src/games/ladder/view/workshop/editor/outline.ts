/** Reads YAML by its indentation alone, since text that is being typed seldom parses. */

const LINE = /^( *)((?:- +)*)(?:([\w.$-]+):(?: |$))?/;

export interface OutlineLine {
  /** The columns at which the line's list items begin. */
  dashes: number[];
  /** The column of what follows the indentation and any dashes. */
  column: number;
  key: string | undefined;
}

export function readLine(text: string): OutlineLine {
  const [, indent = '', bullets = '', key] = LINE.exec(text)!;
  const dashes = [...bullets.matchAll(/-/g)].map(({ index }) => indent.length + index);
  return { dashes, column: indent.length + bullets.length, key };
}

export function isBlank(text: string): boolean {
  return /^\s*(#|$)/.test(text);
}

/** The keys that enclose the last of these lines, outermost first. */
export function findEnclosingKeys(lines: readonly string[]): string[] {
  const keys: string[] = [];
  let { column } = readLine(lines.at(-1) ?? '');
  for (const text of lines.slice(0, -1).reverse()) {
    const line = readLine(text);
    if (line.key !== undefined && line.column < column) {
      keys.unshift(line.key);
      column = line.column;
    }
  }
  return keys;
}

/** The index of the last line that belongs to the key on line `keyIndex`. */
export function findBlockEnd(lines: readonly string[], keyIndex: number): number {
  const { column } = readLine(lines[keyIndex]!);
  let end = keyIndex;
  for (let index = keyIndex + 1; index < lines.length; index++) {
    const line = readLine(lines[index]!);
    if (isBlank(lines[index]!)) {
      continue;
    }
    // A list may sit level with its key.
    if (line.column <= column || (line.dashes[0] ?? column) < column) {
      break;
    }
    end = index;
  }
  return end;
}
