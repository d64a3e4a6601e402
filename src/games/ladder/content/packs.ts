/** The folder under packs/ that is played when no other is asked for. */
export const DEFAULT_PACK_ID = 'corporateladder';
