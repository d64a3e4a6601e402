import { InputError } from '../../core/errors';
import { hashWords } from '../../core/hash';
import { t } from '../language/language';

const LINK_VERSION = 1;
const MAX_FRAGMENT_LENGTH = 1000;

/** A game that two people can both play. */
export interface Challenge {
  mode: string;
  seed: string;
  /** The score to beat. A daily has none. */
  score?: number;
}

interface Rules {
  id: string;
  rulesVersion: number;
}

/** The fragment of a challenge link, which a browser never sends to any server. */
export function writeChallenge(rules: Rules, { mode, seed, score = 0 }: Challenge): string {
  const fields = new URLSearchParams({
    challenge: String(LINK_VERSION),
    game: rules.id,
    rules: String(rules.rulesVersion),
    mode,
    seed,
    score: String(score),
  });
  return `#${fields}&check=${checkOf(fields)}`;
}

export function isChallenge(fragment: string): boolean {
  return /^#challenge\b/.test(fragment);
}

/** Reads a link's fragment, or throws an `InputError` that names what is wrong with it. */
export function readChallenge(
  rules: Rules,
  fragment: string,
): { challenge: Challenge; underOlderRules: boolean } {
  if (fragment.length > MAX_FRAGMENT_LENGTH) {
    throw new InputError(t('shell.challenge.tooLong', { limit: MAX_FRAGMENT_LENGTH }));
  }
  // A link in a message often takes the sentence's full stop or bracket with it.
  const fields = new URLSearchParams(fragment.slice(1).replace(/[.,;:!?)\]'"]+$/, ''));
  const newer = new InputError(t('shell.challenge.newer'));
  if (Number(fields.get('challenge')) > LINK_VERSION) {
    throw newer;
  }
  const check = fields.get('check');
  fields.delete('check');
  const [game, mode, seed] = ['game', 'mode', 'seed'].map((name) => fields.get(name));
  const [score, rulesVersion] = [Number(fields.get('score')), Number(fields.get('rules'))];
  if (check !== checkOf(fields) || !mode || !seed || !Number.isFinite(score)) {
    throw new InputError(t('shell.challenge.damaged'));
  }
  if (game !== rules.id) {
    throw new InputError(t('shell.challenge.otherGame', { game: game ?? '' }));
  }
  if (rulesVersion > rules.rulesVersion) {
    throw newer;
  }
  return { challenge: { mode, seed, score }, underOlderRules: rulesVersion < rules.rulesVersion };
}

/** Catches a link that was cut short or mistyped. It is no signature. */
function checkOf(fields: URLSearchParams): string {
  return hashWords(fields.toString())[0].toString(36);
}
