import * as z from 'zod';
import { STATION_KINDS } from '../../content/career/stations';
import { BYLAW_IDS } from '../../content/town/bylaws';
import * as ids from './ids';

export const optionsSchema = z.object({
  seed: z.string(),
  /** Top rank, every property and customer, and money to burn. */
  sandbox: z.boolean().optional(),
  /** A new town, dealt from the seed. Without it, the first town. */
  town: z
    .object({
      bylawId: z.enum(BYLAW_IDS).optional(),
      keptLuxuryId: ids.luxury.optional(),
      daily: z.boolean().optional(),
    })
    .optional(),
});

export type Options = z.infer<typeof optionsSchema>;

const id = z.string();
const serial = z.int().nonnegative();
const amount = z.int().min(1).max(9999);

function command<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> {
  return z.object({ type: z.literal(type), ...shape });
}

export const commandSchema = z.discriminatedUnion('type', [
  // Getting about. Positions are whole centimetres and headings whole degrees.
  command('move', { xCentimetres: z.int(), zCentimetres: z.int(), headingDegrees: z.int() }),
  command('ride', { riding: z.boolean() }),
  command('travel', { placeId: id }),
  command('sleep', {}),
  command('rescueGnome', { gnomeId: id }),
  command('taste', { batchId: serial }),
  command('findCurio', { curioId: id }),

  // At a shop's counter; `deliver` buys from anywhere by pigeon.
  command('buy', { itemId: id, amount, deliver: z.boolean().optional() }),
  command('refund', { itemId: id, amount }),
  command('scrounge', {}),
  command('restock', { recipeId: serial, tubs: amount, deliver: z.boolean() }),

  // At any mixer, any packer, and anywhere indoors at home.
  command('mix', { batchId: serial, additiveIds: z.array(id).min(1).max(12), tubs: amount }),
  command('mixRecipe', { recipeId: serial, batchId: serial, tubs: amount }),
  command('pack', { batchId: serial, tubs: amount }),
  command('transfer', { batchId: serial, units: amount }),
  command('make', { batchId: serial, additiveIds: z.array(id).min(1).max(12), tubs: amount }),
  command('fillBag', {}),
  command('setFillAtDoor', { on: z.boolean() }),
  command('discard', { batchId: serial }),

  // Beside a customer.
  command('sell', { customerId: id, batchId: serial }),
  command('sellToAll', {}),
  command('sample', { customerId: id, batchId: serial }),
  command('deliver', { orderId: serial, batchId: serial }),
  command('doFavour', { customerId: id, batchId: serial }),

  // At the fête.
  command('enterShowdown', { batchId: serial }),
  command('nobble', { additiveId: id }),
  command('launch', {}),

  // At either end of a night run.
  command('takeCrate', { reward: z.enum(['cash', 'additive']) }),
  command('deliverCrate', {}),

  // At a landmark that is under suspicion.
  command('frame', { placeId: id }),

  // At a station; `doRounds` does every garden chore of the property that the player is in.
  command('plant', { slotId: id, baseId: id }),
  command('tend', { slotId: id }),
  command('harvest', { slotId: id }),
  command('dry', { slotId: id, batchId: serial }),
  command('doRounds', {}),
  command('startCook', { slotId: id, baseId: id }),
  command('stir', { held: z.boolean() }),
  command('quickCook', { slotId: id, baseId: id }),

  // In the street, with the police about.
  command('hide', { placeId: id }),
  command('unhide', {}),
  command('ditchBag', {}),
  command('treatOfficer', { batchId: serial }),

  // From a panel, wherever the player is.
  command('nameRecipe', { recipeId: serial, name: z.string().max(200) }),
  command('starRecipe', { recipeId: serial, starred: z.boolean() }),
  command('noteRecipe', { baseId: id, additiveIds: z.array(id).min(1).max(12) }),
  command('buyRumour', {}),
  command('buyProperty', { propertyId: id }),
  command('buyUpgrade', { propertyId: id, upgradeId: id }),
  command('build', { slotId: id, kind: z.enum(STATION_KINDS) }),
  command('demolish', { slotId: id }),
  command('buyLuxury', { luxuryId: id }),
  command('acceptOrder', { orderId: serial }),
  command('counterOrder', { orderId: serial, unitPrice: z.int().positive() }),
  command('declineOrder', { orderId: serial }),
  command('ship', { contractId: serial }),
  command('setShipsSurplus', { on: z.boolean() }),
  command('readMessages', {}),
  command('hire', { employeeId: id, propertyId: id }),
  command('assign', {
    employeeId: id,
    propertyId: id,
    baseId: id.nullable(),
    recipeIds: z.array(serial),
  }),
  command('dismiss', { employeeId: id }),
  command('setStandingOrder', { on: z.boolean() }),
  command('hireDealer', { dealerId: id }),
  command('dismissDealer', { dealerId: id }),
  command('donate', {}),
  command('makeTruce', { rivalId: id }),
  command('prank', { rivalId: id }),
  command('buyOut', { rivalId: id }),
  command('startCraze', { districtId: ids.district, effectId: ids.effect }),
  command('choose', { choiceId: id }),
]);

export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
