import * as z from 'zod';
import { parseInput } from '../../../../core/errors';
import { hashWords } from '../../../../core/hash';
import { REMARK_DIGESTS, TICKET_DIGESTS } from './version-1-words';

const text = z.string();
const orderSchema = z.looseObject({ kind: text });
const writtenSchema = z.looseObject({ title: text, note: text });
const rowSchema = z.looseObject({ label: text, group: text, reading: text });
const verdictSchema = z.looseObject({
  rows: z.array(rowSchema),
  worst: text.nullable(),
  remark: text,
});
const ticketSchema = writtenSchema.extend({
  works: z.array(orderSchema),
  verdict: verdictSchema.nullable(),
});
const menuSchema = z.looseObject({
  mode: text,
  date: text.optional(),
  tickets: z.array(writtenSchema.extend({ orders: z.array(orderSchema) })).optional(),
});
const saveSchema = z.looseObject({
  seed: text,
  furthestDay: text,
  bestGrades: z.record(text, text),
  shift: z.looseObject({
    menu: menuSchema,
    phase: text,
    ticks: z.number(),
    tickets: z.array(ticketSchema),
  }),
});

type OldWork = z.infer<typeof orderSchema>;
const FIRST_ENDLESS = 16;
const DAY_AFTER_THE_LAST = 'forks';

/** Ids that are not simply the old name in small letters and hyphens, less its article. */
const RENAMED: Record<string, string> = {
  'right-spread': 'spread',
  'both-sides': 'sides',
  'bell-pepper': 'pepper',
};

/** The kind of job that each heading judged. */
const JUDGED: Record<string, string> = {
  toast: 'toast',
  slice: 'toast',
  juice: 'juice',
  cheese: 'cheese',
  'knife-work': 'chop',
  roast: 'roast',
  assembly: 'topping',
  season: 'salt',
  mushrooms: 'fry',
  pepper: 'fry',
  cook: 'steak',
  rest: 'steak',
  cut: 'steak',
  pairing: 'steak',
};

function idOf(name: string): string {
  const id = name.toLowerCase().replaceAll(' ', '-').replace(/^the-/, '');
  return RENAMED[id] ?? id;
}

function digestOf(sentence: string): string {
  return hashWords(sentence)[0].toString(36).padStart(7, '0').slice(-4);
}

function dishOf({ title, note }: z.infer<typeof writtenSchema>): { dish: string; note: number } {
  const places = Object.entries(TICKET_DIGESTS).map(([dish, digests]) => ({
    dish,
    note: digests.split(' ').indexOf(digestOf(title + note)),
  }));
  return places.find((place) => place.note >= 0) ?? { dish: 'trial', note: 0 };
}

function upgradeOrder({ clue, coached: _coached, ...order }: OldWork): OldWork {
  return clue === undefined ? order : { ...order, implied: true };
}

function upgradeWork(old: OldWork): OldWork {
  const work = upgradeOrder(old);
  const extended = (part: string, added: object): object => ({
    [part]: { ...(work[part] as object), ...added },
  });
  const additions: Record<string, object> = {
    toast: {
      ...extended('slice', { moisture: 1 }),
      ...extended('toaster', { popped: work.stage === 'popped' }),
    },
    salt: { squeezed: 0 },
    fry: { ...extended('pan', { bulk: 1 }), warmth: 1 },
    steak: extended('pan', { bulk: 1 }),
  };
  return { ...work, ...additions[work.kind] };
}

/** Of several things on the board, a row spoke of the one that it names, or else of the worst cut. */
function jobOf(group: string, reading: string, works: OldWork[]): number | null {
  const squaredWobble = (work: OldWork): number => {
    const cuts =
      z
        .object({ cutting: z.object({ cuts: z.array(z.object({ wobble: z.number() })) }) })
        .safeParse(work).data?.cutting.cuts ?? [];
    return cuts.reduce((sum, { wobble }) => sum + (wobble * wobble) / cuts.length, 0);
  };
  const judged = works.filter(({ kind }) => kind === JUDGED[group]);
  const work =
    judged.find(({ item }) => item === reading.split(' ')[0]) ??
    judged.sort((a, b) => squaredWobble(b) - squaredWobble(a))[0];
  return work ? works.indexOf(work) : null;
}

function upgradeVerdict(
  { rows, worst, remark, ...verdict }: z.infer<typeof verdictSchema>,
  works: OldWork[],
): object {
  const cost = ({ label, score, weight }: z.infer<typeof rowSchema>): number =>
    label === worst ? Number(weight) * (1 - Number(score)) : -1;
  const costs = rows.map(cost);
  return {
    ...verdict,
    rows: rows.map(({ label, group, reading, ...row }) => ({
      ...row,
      id: idOf(label),
      group: idOf(group),
      job: jobOf(idOf(group), reading, works),
    })),
    worst: worst === null ? null : costs.indexOf(Math.max(...costs)),
    line: Math.max(
      0,
      REMARK_DIGESTS.findIndex((digests) => digests.split(' ').includes(digestOf(remark))),
    ),
  };
}

/** Sentences become ids, and the save becomes a cook's record with one mode in it. */
export function migrateFromVersion1(data: unknown): unknown {
  const { shift, ...save } = parseInput(saveSchema, data, 'The save');
  const { menu } = shift;
  const endless = Number(save.furthestDay) >= FIRST_ENDLESS;
  const tickets = shift.tickets.map((ticket) => ({
    ...dishOf(ticket),
    works: ticket.works.map(upgradeWork),
    status: ticket.verdict ? 'served' : 'open',
    verdict: ticket.verdict && upgradeVerdict(ticket.verdict, ticket.works),
    // It was begun with no clock on it, and help cost nothing.
    ageSeconds: 0,
    dueSeconds: null,
    helped: false,
    standingSeconds: ticket.standingSeconds,
  }));
  return {
    ...save,
    furthestDay: endless ? DAY_AFTER_THE_LAST : save.furthestDay,
    furthestUsual: endless ? Number(save.furthestDay) : FIRST_ENDLESS,
    bestMarks: {},
    bestRun: { morning: 0, served: 0 },
    pagesRead: 0,
    ended: false,
    said: {},
    tips: 0,
    owned: [],
    inUse: [],
    pleased: {},
    heard: [],
    sources: [save.seed],
    parked: {},
    shift: {
      ...shift,
      menu: {
        ...menu,
        ...(menu.tickets && {
          tickets: menu.tickets.map((ticket) => ({
            ...dishOf(ticket),
            orders: ticket.orders.map(upgradeOrder),
          })),
        }),
      },
      setup: {
        untimed: menu.mode === 'practice' && !menu.timed,
        varied: false,
        toasterStrength: 1,
        modifiers: [],
      },
      tickets,
      queue: [],
      service: null,
      help: false,
      scored: true,
    },
  };
}
