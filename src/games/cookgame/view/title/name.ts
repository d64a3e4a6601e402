export const TITLE = 'Game';
