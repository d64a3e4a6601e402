export interface Run {
  text: string;
  strong: boolean;
  em: boolean;
}

/** An escaped star, or up to three stars round words that neither begin nor end with a space. */
const MARKED = /\\\*|(\*{1,3})(?=[^\s*])((?:\\\*|[^*\n]){1,2000}?)(?<![\s\\])\1/g;

/** Cuts the text of a pack that asks for `emphasis` into runs. It knows no other markup. */
export function splitEmphasis(text: string): Run[] {
  const runs: Run[] = [];
  const add = (words: string, stars = 0): void =>
    void runs.push({ text: words.replaceAll('\\*', '*'), strong: stars >= 2, em: stars % 2 === 1 });
  let copied = 0;
  for (const { 0: whole, 1: stars, 2: words = '', index } of text.matchAll(MARKED)) {
    if (stars) {
      add(text.slice(copied, index));
      add(words, stars.length);
      copied = index + whole.length;
    }
  }
  add(text.slice(copied));
  return runs.filter((run) => run.text !== '');
}
