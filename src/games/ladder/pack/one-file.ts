import { humanize } from './rulebook';
import type { Pack } from './schema';

/** Puts a pack into the page that plays on its own. */
export function embedPack(template: string, pack: Pack): string {
  // With no "<" left in it, nothing in the pack can end the element or open a comment.
  const json = JSON.stringify(pack).replaceAll('<', '\\u003c');
  const title = (pack.title || humanize(pack.id)).replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  // The replacement is a function, because a string's "$&" would be expanded.
  return template.replace(
    '<title></title>',
    () => `<title>${title}</title><script type="application/json" id="pack">${json}</script>`,
  );
}
