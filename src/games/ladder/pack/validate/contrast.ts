import { pow } from '../../../../core/maths';

const CHANNEL_WEIGHTS = [0.2126, 0.7152, 0.0722];

/** WCAG's relative luminance of a colour written as #rgb or #rrggbb. */
function luminance(colour: string): number {
  const digits = colour.length === 4 ? colour.slice(1).replace(/./g, '$&$&') : colour.slice(1);
  return CHANNEL_WEIGHTS.reduce((sum, weight, index) => {
    const channel = parseInt(digits.slice(index * 2, index * 2 + 2), 16) / 255;
    return (
      sum + weight * (channel <= 0.04045 ? channel / 12.92 : pow((channel + 0.055) / 1.055, 2.4))
    );
  }, 0);
}

/** From 1 for equal colours to 21 for black on white. */
export function contrastRatio(first: string, second: string): number {
  const levels = [luminance(first) + 0.05, luminance(second) + 0.05];
  return Math.max(...levels) / Math.min(...levels);
}
