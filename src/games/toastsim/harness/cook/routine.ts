import type { Script } from '../../../../core/bots';
import type { StationId } from '../../content/stations';
import type { JobKind, WorkOf } from '../../sim/orders/ticket';
import type { Cook } from './cook';

/** How a bot works one step. The cook already stands at the station. */
export type Routine<Work> = (cook: Cook, work: Work) => Script;

export type Routines = { [Kind in JobKind]?: Partial<Record<StationId, Routine<WorkOf<Kind>>>> };
