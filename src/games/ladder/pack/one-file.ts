import { encodeArray } from '../../../core/arrays';
import type { Media } from './media';
import { humanize } from './rulebook';
import type { Pack } from './schema';

/** Puts a pack, and each of its pictures and sounds once, into the page that plays on its own. */
export function embedPack(template: string, pack: Pack, media: Media = new Map()): string {
  // With no "<" left in it, nothing in the pack can end the element or open a comment.
  const embed = (id: string, data: unknown): string =>
    `<script type="application/json" id="${id}">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>`;
  const title = (pack.title || humanize(pack.id)).replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const addresses = Array.from(media, ([hash, { type, bytes }]) => [
    hash,
    `data:${type};base64,${encodeArray(bytes)}`,
  ]);
  const scripts =
    embed('pack', pack) + (media.size > 0 ? embed('media', Object.fromEntries(addresses)) : '');
  // The replacements are functions, because a string's "$&" would be expanded.
  return template
    .replace('<html lang="en"', () => `<html lang="${pack.language ?? 'en'}"`)
    .replace('<title></title>', () => `<title>${title}</title>${scripts}`);
}
