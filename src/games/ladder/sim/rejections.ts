import type { ValueType } from '../pack/rulebook';

export type CareerRejection =
  | { code: 'notACommand' | 'notPractice' | 'notInDiary' | 'ended' }
  | { code: 'noOption' | 'locked'; option: string }
  | { code: 'noAction' | 'actionShut'; action: string }
  | { code: 'noEvent'; event: string }
  | { code: 'noStat'; path: string }
  | { code: 'wrongType'; path: string; type: ValueType };
