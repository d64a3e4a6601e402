/** A picture in the pack. `pack.media` leads from its file's name to its content. */
export interface Picture {
  file: string;
  alt: string;
}

/** Of a card, a character, a stage or the pack itself. */
export function pictureOf({
  picture,
  alt = '',
}: {
  readonly picture?: string | undefined;
  readonly alt?: string | undefined;
}): Picture | null {
  return picture === undefined ? null : { file: picture, alt };
}
