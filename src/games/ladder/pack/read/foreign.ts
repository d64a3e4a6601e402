/** Files of ours, and others, that people open where a pack is wanted. The first that matches is told. */
const FOREIGN_FILES: [marks: RegExp[], message: string][] = [
  [
    [/^\s*<!doctype html/i, /<script type="application\/json" id="pack">/],
    'This is a finished game in one web page, not a pack. Open it in your browser to play it.',
  ],
  [[/^\s*<(!doctype html|html)/i], 'This is a web page, not a pack.'],
  [
    [/^\s*\{/, /(?<!\\)"kind"\s*:\s*"ladder-feedback"/],
    'This is a feedback file, not a pack. Open it in the workshop, under Feedback, beside its pack.',
  ],
  [
    [/^\s*\{/, /(?<!\\)"game"\s*:\s*"/, /(?<!\\)"checksum"\s*:\s*"/],
    'This is a save or a replay, not a pack. Import it under Saves.',
  ],
];

/** Says what a file is, if it is plainly no part of a pack. */
export function nameForeignFile(text: string): string | undefined {
  return FOREIGN_FILES.find(([marks]) => marks.every((mark) => mark.test(text)))?.[1];
}
