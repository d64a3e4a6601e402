export const MEBIBYTE = 1024 * 1024;
export const MAX_PACK_MEBIBYTES = 20;
export const MAX_PACK_BYTES = MAX_PACK_MEBIBYTES * MEBIBYTE;
export const MAX_CONDITION_DEPTH = 64;
export const MAX_EXPRESSION_LENGTH = 2000;
/** Parts of one expression, with its derived values written out. */
export const MAX_EXPRESSION_SIZE = 2000;
/** Characters of one text, with its passages written out. */
export const MAX_TEXT_SIZE = 200_000;
/** A deal draws from the whole deck, and then from behind its open gates, this often before it looks at every card. */
export const MAX_BLIND_DRAWS = 1000;
export const MAX_GATE_DRAWS = 8;
export const MAX_DICE = 100;
export const MAX_WEIGHT = 1e12;

export const MEDIA_MEBIBYTES = { picture: 2, sound: 8, all: 32 };
/** The most that a zip of a pack may weigh, with its pictures and sounds. */
export const MAX_ZIP_BYTES = MAX_PACK_BYTES + MEDIA_MEBIBYTES.all * MEBIBYTE;
/** A workbook's XML is many times the size of its text. */
export const MAX_WORKBOOK_BYTES = 5 * MAX_PACK_BYTES;
export const MAX_SHEET_COLUMNS = 500;

/** The diary forgets its oldest days so that a save stays small. */
export const MAX_DIARY_ENTRIES = 400;
/** No count in a save may pass it, so that counting on from there stays exact. */
export const MAX_COUNT = 1e12;
export const MAX_MILESTONES = 1000;
export const MAX_CHART_SAMPLES = 200;
export const MAX_NAME_LENGTH = 40;
export const MAX_NOTE_LENGTH = 2000;
export const MAX_RATING = 5;
