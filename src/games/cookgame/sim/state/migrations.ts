import type { Migration } from '../../../../core/simulation';

/* A migration imports no live rules, so each spells out the values of its own time. */

interface Version1 {
  messages: { id: number; day: number; tone: string; from: string; text: string }[];
  employees: { idleReason: string | null }[];
  dealers: object[];
  police: { officers: object[] };
  player: object;
  customers: object[];
  rivals: object[];
}

function toVersion2(data: unknown): unknown {
  const old = data as Version1;
  return {
    ...old,
    messages: old.messages.map(({ from, text, ...message }) => ({
      ...message,
      body: { code: 'verbatim', from, text },
    })),
    // Why somebody is idle is worked out afresh every second.
    employees: old.employees.map((employee) => ({
      ...employee,
      idleReason: employee.idleReason && { code: 'arriving' },
    })),
    dealers: old.dealers.map((dealer) => ({ ...dealer, idleReason: null })),
    police: {
      ...old.police,
      grounds: null,
      officers: old.police.officers.map((officer) => ({ ...officer, beat: null, treat: null })),
    },
    player: { ...old.player, movedMetres: 0, turnedRadians: 0, taste: null },
    customers: old.customers.map((customer) => ({ ...customer, favoursDone: 0, lastBought: null })),
    rivals: old.rivals.map((rival) => ({ ...rival, timesBeaten: 0 })),
    town: null,
    fillsBagAtDoor: false,
    shipsSurplus: false,
    leads: [],
    finest: null,
    lastPrizePotDay: 0,
    lastCrazeDay: 0,
    curios: [],
    linesSaid: {},
    showdown: null,
    soldEffects: {},
    moonWon: false,
    nightRun: null,
    runsToday: 0,
    inquiry: null,
    secondsToNextInquiry: 480,
    prisoner: null,
    arrests: {},
  };
}

export const MIGRATIONS: readonly Migration[] = [toVersion2];
