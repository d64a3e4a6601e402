export const PEACH = '#ffb899';
export const CORAL = '#ff7d7d';
export const PINK = '#ffaed0';
export const LILAC = '#c4a8f5';
export const PLUM = '#7a5bb5';
export const TEAL = '#35bdb5';
export const MINT = '#a2ebcd';
export const SKY = '#9bd8f7';
export const NAVY = '#40558f';
export const BUTTER = '#ffe28a';
export const GOLD = '#ffc233';
export const CREAM = '#fff1d6';
export const RED = '#ef5560';
export const WOOD = '#cf9566';
export const STEEL = '#a9b3cf';
export const LEAF = '#5fc97f';
export const GRASS = '#9ee08a';

export const HOT_PINK = '#ff5cc0';
export const ELECTRIC = '#4df3ff';
export const LIME = '#b6ff5c';
export const LAMPLIGHT = '#ffd18f';

export const PASTELS = [PEACH, MINT, LILAC, BUTTER, PINK, SKY] as const;
export const NEONS = [HOT_PINK, ELECTRIC, LIME, GOLD, '#c58bff'] as const;
