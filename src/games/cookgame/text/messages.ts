import { formatCount, formatCountdown, formatMoney } from '../../../core/format';
import { CUSTOMERS } from '../content/people/customers';
import { FAVOURS } from '../content/people/favours';
import { HAGGLING } from '../content/people/haggling';
import { EMPLOYEES } from '../content/people/staff';
import { WHOLESALERS } from '../content/people/wholesalers';
import { GNOMES } from '../content/town/gnomes';
import { DISTRICTS } from '../content/town/town';
import { CARGOES } from '../content/trouble/crates';
import { DILEMMAS } from '../content/trouble/dilemmas';
import { OFFICERS } from '../content/trouble/officers';
import { RIVALS } from '../content/trouble/rivals';
import { INVESTIGATOR_ID, SUSPECTS } from '../content/trouble/suspects';
import { INQUIRIES } from '../content/tuning';
import type { Message, MessageBody } from '../sim/state/messages';
import { placeOf } from '../sim/town/places';
import { describeSettlement } from './incidents';
import { customerName, describeRule, districtName, effectName, placeName } from './names';
import { CHARGES, RAID_TERMS } from './police';
import { boutOf } from './showdowns';
import { idleText } from './staff';
import { word, type Wording } from './wording';

export interface MessageText {
  from: string;
  text: string;
  /** Whose portrait goes beside it. */
  speakerId?: string;
}

function fromCustomer(speakerId: string, text: string): MessageText {
  return { from: customerName(speakerId), text, speakerId };
}

function fromRival(speakerId: string, text: string): MessageText {
  return { from: RIVALS.get(speakerId).boss, text, speakerId };
}

function fromInformant(text: string): MessageText {
  return { from: 'A friend in the canteen', text };
}

function fromInvestigator(text: string): MessageText {
  return { from: OFFICERS.get(INVESTIGATOR_ID).name, text, speakerId: INVESTIGATOR_ID };
}

const MESSAGES: Wording<MessageBody, MessageText> = {
  verbatim: ({ from, text }) => ({ from, text }),
  referral({ customerId }) {
    const { name, role, referrer } = CUSTOMERS.get(customerId);
    const text = `${name} (${role}) has heard about you, and would try a sample.`;
    return typeof referrer === 'string'
      ? fromCustomer(referrer, text)
      : { from: 'Word of mouth', text };
  },
  secret: ({ customerId, rule }) =>
    fromCustomer(customerId, `You did not hear it from me, but ${describeRule(rule)}.`),
  gnomeSecret: ({ gnomeId, rule }) => ({
    from: GNOMES.get(gnomeId).name,
    text: `One hears things: ${describeRule(rule)}.`,
  }),
  crazes: ({ crazes }) => ({
    from: 'The Daily Curtain',
    text: DISTRICTS.flatMap(({ id, name }) =>
      crazes[id] ? `${name} is mad for ${effectName(crazes[id])}.` : [],
    ).join(' '),
  }),
  haggled({ customerId, answer, price, placeId, quips }) {
    const [givesIn, standsFirm, hangsUp] = quips ? HAGGLING[customerId]! : ['', '', ''];
    const figure = formatMoney(price);
    const answers = {
      givesIn: `${figure}, then. ${givesIn} See you at ${placeName(placeId)}.`,
      standsFirm: `No, ${figure}. ${standsFirm}`,
      hangsUp: `${figure}? ${hangsUp}`,
    };
    return fromCustomer(customerId, answers[answer].replace('  ', ' ').trim());
  },
  stoodUp: ({ customerId, placeId }) =>
    fromCustomer(
      customerId,
      `I stood at ${placeName(placeId)} for hours. A pigeon asked if I was all right.`,
    ),
  contractOffered: ({ buyerId }) => ({
    from: WHOLESALERS.get(buyerId).name,
    text: WHOLESALERS.get(buyerId).request,
  }),
  contractFilled: ({ buyerId, bonus }) => ({
    from: WHOLESALERS.get(buyerId).name,
    text: `All received, and none of it ever happened. Here is ${formatMoney(bonus)} extra.`,
  }),
  stopped: ({ employeeId, idle }) => ({
    from: EMPLOYEES.get(employeeId).name,
    text: `I have stopped. ${idleText(idle)}`,
    speakerId: employeeId,
  }),
  tipOff: {
    from: 'A twitching curtain',
    text: 'Somebody has rung the police about that deal. It was not me. They are on their way.',
  },
  busted: ({ officerId, fine, units, grounds }) => ({
    from: OFFICERS.get(officerId).name,
    text: `Received with thanks: ${formatMoney(fine)} and ${formatCount(units, 'party bag')}. ${grounds ? CHARGES[grounds] : 'The station party was a great success.'}`,
    speakerId: officerId,
  }),
  raidWarned: ({ propertyId }) =>
    fromInformant(`They have booked the big van for ${placeName(propertyId)}. ${RAID_TERMS}`),
  favourAsked: ({ customerId }) =>
    fromCustomer(
      customerId,
      `Could you come and see me? I need a favour: “${FAVOURS.get(customerId).title}”.`,
    ),
  challenge: (challenge) =>
    fromRival(
      challenge.rivalId,
      `${boutOf(challenge, challenge.timesBeaten).challenge} (Day ${challenge.day}: see Trouble.)`,
    ),
  noShow: ({ rivalId }) =>
    fromRival(rivalId, 'You did not come to the fête. We won, and it was no fun at all.'),
  defected: ({ customerId, rivalId }) => ({
    from: 'The Daily Curtain',
    text: `${customerName(customerId)} has gone over to ${RIVALS.get(rivalId).name}. A pleasing sample might win them back.`,
  }),
  runOffered: ({ cargoId, placeId }) => ({
    from: 'A voice in a hedge',
    text: `A crate of ${CARGOES.get(cargoId).name} will be at ${placeName(placeId)} tonight. The details are on your phone.`,
  }),
  raidOff: fromInformant('The raid is off. They need the van for a quiz.'),
  raided: ({ fine, units }) =>
    fromInformant(
      units > 0
        ? `They took ${formatCount(units, 'party bag')} and fined you ${formatMoney(fine)}. The door was open, but they had brought the ram.`
        : 'They found an empty stash, and had to write you a letter of apology.',
    ),
  inquiry: ({ effectId }) =>
    fromInvestigator(
      `Half the town is ${effectName(effectId)}, and I mean to arrest something for it. (See Trouble.)`,
    ),
  inquiryLapsed: fromInvestigator(
    `All of my suspects have alibis. I am reduced to considering people. (+${INQUIRIES.heatIfUnsolved} heat.)`,
  ),
  framed: ({ placeId }) =>
    fromInvestigator(
      `${SUSPECTS.get(placeId).arrest} (It now gets the blame for every deal in ${districtName(placeOf(placeId).district)}.)`,
    ),
  released: ({ placeId }) => ({
    from: 'The Daily Curtain',
    text: `Police have released ${placeName(placeId)}, with a warning not to leave town. Deals there draw heat again.`,
  }),
  rival: ({ rivalId, line }) => fromRival(rivalId, RIVALS.get(rivalId).lines[line]),
  reprisal({ rivalId, reprisal, harm }) {
    const harms = {
      theft: `${formatCount(harm, 'unit')} lost`,
      sabotage: `${formatCount(harm, 'station')} emptied`,
      scare: `No dealing for ${formatCountdown(harm)}`,
      gossip: `Every regular loses ${harm} loyalty`,
    };
    return fromRival(rivalId, `${RIVALS.get(rivalId).lines[reprisal]} (${harms[reprisal]}.)`);
  },
  incident: (settled) => ({
    from: DILEMMAS.get(settled.dilemmaId).title,
    text: describeSettlement(settled),
  }),
};

export function messageText({ body }: Pick<Message, 'body'>): MessageText {
  return word(MESSAGES, body, undefined);
}
