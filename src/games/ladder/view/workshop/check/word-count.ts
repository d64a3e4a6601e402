import { PROSE_FIELDS } from '../../../pack/read/yaml';

const TAG = /\{\{.*?\}\}/gs;
/** These scripts put no spaces between words. Segmenting is slow, so the others go without it. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]/u;
const SPACED_WORD = /[\p{L}\p{N}]\S*/gu;

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });

/** The words that a player can read in a pack, or in any part of one. Ids and rules don't count. */
export function countWords(part: unknown, field = ''): number {
  if (typeof part === 'string') {
    return PROSE_FIELDS.has(field) ? countInText(part.replace(TAG, ' ')) : 0;
  }
  if (typeof part !== 'object' || part === null) {
    return 0;
  }
  return Object.entries(part).reduce(
    (sum, [key, value]) =>
      sum +
      countWords(
        value,
        Array.isArray(part)
          ? field
          : field === 'passages' && typeof value === 'string'
            ? 'text'
            : key,
      ),
    0,
  );
}

function countInText(text: string): number {
  return UNSPACED.test(text)
    ? [...segmenter.segment(text)].filter(({ isWordLike }) => isWordLike).length
    : (text.match(SPACED_WORD)?.length ?? 0);
}
