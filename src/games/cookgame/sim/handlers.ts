import type { Rejection } from './rejections';
import type { Command, CommandOf } from './state/commands';
import type { Emit } from './state/events';
import type { State } from './state/state';

/**
 * A handler only reads. It answers with the reason for refusing, or with the deed to be done, so a
 * refusal can't change anything, and a panel can ask why not without doing it.
 */
export type HandlerResult = Rejection | ((emit: Emit) => void);

export type Handlers<Type extends Command['type']> = {
  [Each in Type]: (state: State, command: CommandOf<Each>) => HandlerResult;
};
