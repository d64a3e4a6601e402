export const PALETTE = {
  cream: '#f7ecd4',
  china: '#fffaf0',
  mint: '#9fd3bb',
  deepMint: '#4f9a86',
  butter: '#ffdf78',
  tomato: '#dc432c',
  orange: '#ee8a2b',
  teak: '#9a5b2d',
  cocoa: '#3b2218',
  charcoal: '#2a2624',
};
