export const MAX_PACK_MEBIBYTES = 20;
export const MAX_PACK_BYTES = MAX_PACK_MEBIBYTES * 1024 * 1024;
export const MAX_CONDITION_DEPTH = 64;
/** Enough for every event to reuse an anchor or two, and far short of an explosion. */
export const MAX_YAML_ALIASES = 10_000;

/** The diary forgets its oldest days so that a save stays small. */
export const MAX_DIARY_ENTRIES = 400;
export const MAX_MILESTONES = 1000;
export const MAX_CHART_SAMPLES = 200;
export const MAX_NAME_LENGTH = 40;
export const MAX_NOTE_LENGTH = 2000;
export const MAX_RATING = 5;
