/** What the screens say, in ICU message syntax. A pack's `messages` can replace any line. */
export const screen = {} as const;
