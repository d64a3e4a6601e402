/** A length in an inline style that grows with the interface size, as those in style sheets do. */
export function rems(pixels: number): string {
  return `${pixels / 16}rem`;
}
