export const LEDGER_LINES = [
  'sales',
  'orders',
  'dealers',
  'contracts',
  'rewards',
  'feats',
  'refunds',
  'luck',
  'supplies',
  'wages',
  'signing',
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
  feats: 'Favours, runs and prizes',
  refunds: 'Refunds',
  luck: 'Incidents',
  supplies: 'Supplies',
  wages: 'Wages',
  signing: 'Signing fees',
  dealerCuts: 'Dealers’ cuts',
  property: 'Property and stations',
  luxuries: 'Luxuries',
  favours: 'Gifts, feuds and rumours',
  fines: 'Fines',
};
