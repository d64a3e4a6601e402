import type { ReactNode } from 'react';

/** A pack's text, as text. A blank line starts a paragraph. */
export function Prose({ text }: { text: string }): ReactNode {
  const paragraphs = text.split(/\n\s*\n/).filter((paragraph) => paragraph.trim() !== '');
  return (
    <div className="ladder-prose">
      {paragraphs.map((paragraph, index) => (
        <p key={index}>{paragraph.trim()}</p>
      ))}
    </div>
  );
}
