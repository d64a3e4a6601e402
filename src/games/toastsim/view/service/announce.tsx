import type { DeepReadonly } from '../../../../core/deep-readonly';
import { playSound, type Voice } from '../../../../shell/audio/sounds';
import { rumble } from '../../../../shell/input/rumble';
import { clearNotices, notify } from '../../../../shell/ui/messages';
import type { Event } from '../../sim/commands';
import { isAtLeast, outOfHundred } from '../../sim/judge/verdict';
import type { Ticket } from '../../sim/shift/ticket';
import type { State } from '../../sim/state';
import { customerOf, replyTo } from '../../text/customers';
import { pence } from '../../text/format';
import { Face, type Mood } from './Face';
import { lookOf } from './looks';

const SYLLABLE_SECONDS = 0.085;
const MOST_SYLLABLES = 9;
/** A lower voice needs overtones, to be heard over the music's bass. */
const DEEP_VOICE_HERTZ = 200;

/** A line as a burble at the speaker's own pitch, which rises if they are glad and falls if not. */
function speak(line: string, hertz: number, mood: Mood): void {
  const words = line.split(' ').slice(0, MOST_SYLLABLES);
  const slope = { glad: 0.03, flat: 0, cross: -0.04 }[mood];
  const isDeep = hertz < DEEP_VOICE_HERTZ;
  playSound(
    ...words.map((word, beat): Voice => ({
      wave: isDeep ? 'sawtooth' : 'triangle',
      hertz: hertz * (1 + slope * beat + 0.06 * (word.length % 4)),
      seconds: SYLLABLE_SECONDS,
      gain: isDeep ? 0.09 : 0.12,
      delaySeconds: 0.35 + beat * SYLLABLE_SECONDS,
    })),
  );
}

function say(
  customer: Pick<DeepReadonly<Ticket>, 'dish' | 'note'>,
  outcome: string,
  text: string,
  mood: Mood,
): void {
  const { dish, note } = customer;
  speak(text, lookOf(customer).hertz, mood);
  notify({
    title: `${customerOf(customer).name} · ${outcome}`,
    text,
    tone: ({ glad: 'good', flat: 'plain', cross: 'bad' } as const)[mood],
    topic: 'customer',
    picture: <Face dish={dish} note={note} mood={mood} />,
  });
}

/** What is said across the counter when a plate goes out, or a customer does. */
export function announce(event: Event, state: DeepReadonly<State>): void {
  const { service, queue, menu } = state.shift;
  if (event.type === 'left') {
    rumble(0.8, 0.3);
    say(event, 'walked out', customerOf(event).leaving, 'cross');
  } else if (event.type === 'served' && event.plate.verdict) {
    const { plate, tip } = event;
    const { verdict } = event.plate;
    const { grade } = verdict;
    if (service) {
      const mood = isAtLeast(grade, 'B') ? 'glad' : grade === 'F' ? 'cross' : 'flat';
      const outcome =
        grade === 'F' ? 'sent it back' : `${grade}, ${tip > 0 ? `tips ${pence(tip)}` : 'no tip'}`;
      say(plate, outcome, replyTo(plate, verdict, state), mood);
    } else if (menu.mode === 'daily' && queue.length > 0) {
      notify({
        text: `That course: ${grade}, ${outOfHundred(verdict)} out of 100.`,
        topic: 'customer',
      });
    }
  } else if (event.type === 'opened' || event.type === 'judged') {
    clearNotices('customer');
  }
}
