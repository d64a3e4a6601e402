export const LEDGER_LINES = [
  'sales',
  'orders',
  'dealers',
  'contracts',
  'rewards',
  'refunds',
  'luck',
  'supplies',
  'wages',
  'dealerCuts',
  'property',
  'luxuries',
  'favours',
  'fines',
] as const;

export type LedgerLine = (typeof LEDGER_LINES)[number];

export const LEDGER_LABELS: Record<LedgerLine, string> = {
  sales: 'Street sales',
  orders: 'Phone orders',
  dealers: 'Dealers’ takings',
  contracts: 'Wholesale',
  rewards: 'Goals and gnomes',
  refunds: 'Refunds',
  luck: 'Incidents',
  supplies: 'Supplies',
  wages: 'Wages',
  dealerCuts: 'Dealers’ cuts',
  property: 'Property and stations',
  luxuries: 'Luxuries',
  favours: 'Favours and rumours',
  fines: 'Fines',
};
