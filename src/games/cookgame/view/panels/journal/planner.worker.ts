import { expose } from 'comlink';
import { createEngine } from '../../../sim/mixing/engine';
import { findBest } from '../../../sim/mixing/search';
import type { Found, SearchProgress, SearchRequest } from '../../../sim/mixing/search';
import type { MixingTable } from '../../../sim/mixing/table';

function plan(
  table: MixingTable,
  request: SearchRequest,
  report: (progress: SearchProgress) => void,
): Found | null {
  return findBest(createEngine(table), request, report);
}

export type Plan = typeof plan;

expose(plan);
