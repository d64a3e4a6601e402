/** The words that a pack may use for its pictures and looks. */

const list = <const Word extends string>(...words: Word[]): readonly Word[] => words;

// prettier-ignore
export const HAIRSTYLES = list(
  'afro', 'bangs', 'bangs2', 'bantuKnots', 'bear', 'bun', 'bun2', 'buns', 'cornrows', 'cornrows2',
  'dreads1', 'dreads2', 'flatTop', 'flatTopLong', 'grayBun', 'grayMedium', 'grayShort', 'hatBeanie',
  'hatHip', 'hijab', 'long', 'longAfro', 'longBangs', 'longCurly', 'medium1', 'medium2', 'medium3',
  'mediumBangs', 'mediumBangs2', 'mediumBangs3', 'mediumStraight', 'mohawk', 'mohawk2', 'noHair1',
  'noHair2', 'noHair3', 'pomp', 'shaved1', 'shaved2', 'shaved3', 'short1', 'short2', 'short3',
  'short4', 'short5', 'turban', 'twists', 'twists2',
);

// prettier-ignore
export const BEARDS = list(
  'chin', 'full', 'full2', 'full3', 'full4', 'goatee1', 'goatee2', 'moustache1', 'moustache2',
  'moustache3', 'moustache4', 'moustache5', 'moustache6', 'moustache7', 'moustache8', 'moustache9',
);

// prettier-ignore
export const GLASSES = list(
  'eyepatch', 'glasses', 'glasses2', 'glasses3', 'glasses4', 'glasses5', 'sunglasses', 'sunglasses2',
);

export const HATS = list('cowboy', 'bowler', 'straw', 'cap');

// prettier-ignore
export const MOODS = list(
  'calm', 'smile', 'grin', 'laugh', 'adoring', 'cheeky', 'explaining', 'driven', 'serious', 'solemn',
  'suspicious', 'contempt', 'concerned', 'afraid', 'hectic', 'tired', 'awe', 'angry', 'furious',
  'blank', 'old', 'eating',
);

// prettier-ignore
export const ICONS = list(
  'coins', 'wallet', 'briefcase', 'star', 'heart', 'flame', 'zap', 'brain', 'wrench', 'speech', 'eye',
  'shield', 'scale', 'crown', 'trophy', 'clock', 'mail', 'phone', 'coffee', 'chart', 'book', 'key',
  'package', 'building', 'home', 'users', 'sun', 'rain', 'moon', 'mountain', 'target', 'skull', 'paw',
  'leaf', 'cup', 'citrus', 'candy', 'bike', 'smile', 'dice',
);

export const FEELINGS = list('warm', 'loyal', 'afraid', 'hostile');

export const STYLES = list('memo', 'poster', 'crayon');

export type Mood = (typeof MOODS)[number];
export type IconName = (typeof ICONS)[number];
export type Feeling = (typeof FEELINGS)[number];
export type Style = (typeof STYLES)[number];
export type Hat = (typeof HATS)[number];
