import * as z from 'zod';
import * as ids from './ids';

/* What the phone and the staff have to say, as ids and numbers. `text/messages.ts` words it. */

const count = z.int().nonnegative();
const rule = z.strictObject({ additive: ids.additive, from: ids.effect, to: ids.effect });

function coded<Code extends string, Shape extends z.ZodRawShape>(
  code: Code,
  shape: Shape,
): z.ZodObject<{ code: z.ZodLiteral<Code> } & Shape> {
  return z.strictObject({ code: z.literal(code), ...shape });
}

/** Why the police gave chase. */
export const groundsSchema = z.enum(['deal', 'heat', 'curfew', 'crate']);

/** Why an employee stands about. */
export const idleSchema = z.discriminatedUnion('code', [
  coded('arriving', {}),
  coded('unpaid', { wage: count }),
  coded('watching', { kind: ids.stationKind }),
  coded('noStation', { kind: ids.stationKind, propertyId: ids.property }),
  coded('outOf', { itemIds: z.array(ids.supply).readonly(), noMoney: z.boolean() }),
  coded('plainBacklog', { baseId: ids.base }),
  coded('mixedBacklog', {}),
  coded('noRecipe', {}),
  coded('noPlainTubs', {}),
  coded('noMixedTubs', {}),
  coded('stashFull', {}),
]);

const bodySchema = z.discriminatedUnion('code', [
  // A version 1 save held its messages as words, and they read as they did.
  coded('verbatim', { from: z.string(), text: z.string() }),
  coded('referral', { customerId: ids.customer }),
  coded('secret', { customerId: ids.customer, rule }),
  coded('gnomeSecret', { gnomeId: ids.gnome, rule }),
  coded('crazes', { crazes: z.partialRecord(ids.district, ids.effect) }),
  coded('haggled', {
    customerId: ids.customer,
    answer: z.enum(['givesIn', 'standsFirm', 'hangsUp']),
    price: count,
    placeId: ids.place,
    /** False once their line for it has worn thin. */
    quips: z.boolean(),
  }),
  coded('stoodUp', { customerId: ids.customer, placeId: ids.place }),
  coded('contractOffered', { buyerId: ids.wholesaler }),
  coded('contractFilled', { buyerId: ids.wholesaler, bonus: count }),
  coded('stopped', { employeeId: ids.employee, idle: idleSchema }),
  coded('tipOff', {}),
  coded('favourAsked', { customerId: ids.customer }),
  coded('challenge', { rivalId: ids.rival, timesBeaten: count, final: z.boolean(), day: count }),
  coded('noShow', { rivalId: ids.rival }),
  coded('defected', { customerId: ids.customer, rivalId: ids.rival }),
  coded('runOffered', { cargoId: ids.cargo, placeId: ids.place }),
  coded('busted', {
    officerId: ids.officer,
    fine: count,
    units: count,
    grounds: groundsSchema.nullable(),
  }),
  coded('raidWarned', { propertyId: ids.property }),
  coded('raidOff', {}),
  coded('raided', { fine: count, units: count }),
  coded('inquiry', { effectId: ids.effect }),
  coded('inquiryLapsed', {}),
  coded('framed', { placeId: ids.suspect }),
  coded('released', { placeId: ids.suspect }),
  coded('rival', {
    rivalId: ids.rival,
    line: z.enum(['hello', 'warning', 'truce', 'pranked', 'boughtOut']),
  }),
  coded('reprisal', {
    rivalId: ids.rival,
    reprisal: z.enum(['theft', 'sabotage', 'scare', 'gossip']),
    harm: count,
  }),
  coded('incident', {
    dilemmaId: ids.dilemma,
    choiceId: z.string(),
    lucky: z.boolean(),
    stake: count,
  }),
]);

export const messageSchema = z.strictObject({
  id: count,
  day: count,
  tone: z.enum(['good', 'plain', 'bad']),
  body: bodySchema,
});

export type Grounds = z.infer<typeof groundsSchema>;
export type IdleReason = z.infer<typeof idleSchema>;
export type MessageBody = z.infer<typeof bodySchema>;
export type Message = z.infer<typeof messageSchema>;
