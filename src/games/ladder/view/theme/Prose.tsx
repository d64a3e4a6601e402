import { use, type ReactNode } from 'react';
import { splitEmphasis } from '../../text/emphasis';
import { PackContext } from '../language';

/** A pack's text, as text. A blank line starts a paragraph. */
export function Prose({ text }: { text: string }): ReactNode {
  const paragraphs = text.split(/\n\s*\n/).filter((paragraph) => paragraph.trim() !== '');
  return (
    <div className="ladder-prose">
      {paragraphs.map((paragraph, index) => (
        <p key={index}>
          <Words text={paragraph.trim()} />
        </p>
      ))}
    </div>
  );
}

/** A line of a pack's text, with its emphasis if the pack asks for that. */
export function Words({ text }: { text: string }): ReactNode {
  if (!use(PackContext).pack.emphasis) {
    return text;
  }
  return splitEmphasis(text).map((run, index) => {
    const words = run.em ? <em key={index}>{run.text}</em> : run.text;
    return run.strong ? <strong key={index}>{words}</strong> : words;
  });
}
