/** Values in text: "You have {{score}}." */

export const PLAYER_PATH = 'player';

const PLACEHOLDER = /\{\{ *([\p{L}\p{N}_.@-]{1,200}) *\}\}/gu;

export function listTextPaths(text: string): string[] {
  return Array.from(text.matchAll(PLACEHOLDER), (match) => match[1]!);
}

/** What `show` does not know stays as it was written. */
export function replaceTextPaths(text: string, show: (path: string) => string | undefined): string {
  return text.replace(PLACEHOLDER, (written, path: string) => show(path) ?? written);
}
