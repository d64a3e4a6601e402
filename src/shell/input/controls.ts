import { t } from '../language/language';
import { readWording, type Action, type Context, type Handler } from './actions';
import { Bindings, type BindingKind } from './bindings';
import { currentDevice, type Device } from './device';
import { Dispatcher } from './dispatcher';
import { usePanelFocus } from './focus';
import { padValue, type PadInput } from './gamepad';
import { Layout } from './layout';
import { nameChord, namePadInput, namePadInputs } from './names';

const SHELL_CONTEXTS = {
  shell: { label: () => t('shell.controls.everyGame'), live: 'always' },
} satisfies Record<string, Context>;

const SHELL_ACTIONS = {
  pause: {
    label: () => t('shell.controls.pause'),
    context: 'shell',
    keys: ['Escape'],
    pad: ['Menu'],
    touch: () => t('shell.controls.pauseByTouch'),
  },
  panels: { label: () => t('shell.controls.panels'), context: 'shell', pad: ['View'] },
} satisfies Record<string, Action>;

/** Actions that every game has. */
export type ShellActionId = keyof typeof SHELL_ACTIONS;
export type Handlers<Id extends string> = Partial<Record<Id, Handler>>;

interface Declaration<ContextId extends string, Id extends string> {
  /** The player's bindings are stored under it. */
  id: string;
  contexts: Record<ContextId, Context>;
  actions: Record<Id, Action<NoInfer<ContextId>>>;
}

/** Declares what a player can do in a game. Give the result to `mountGame`. */
export function defineControls<ContextId extends string, Id extends string>(
  declaration: Declaration<ContextId, Id>,
): Controls<ContextId, Id | ShellActionId> {
  return new Controls(declaration);
}

/** A game's actions: how to hear them, read them and name their keys. */
export class Controls<ContextId extends string = string, Id extends string = string> {
  readonly contexts: Readonly<Record<string, Context>>;
  readonly actions: Readonly<Record<string, Action>>;
  readonly layout = new Layout();
  readonly bindings: Bindings;
  readonly dispatcher: Dispatcher;

  constructor({ id, contexts, actions }: Declaration<string, string>) {
    this.contexts = { ...contexts, ...SHELL_CONTEXTS };
    // The shell's come last, so that a game's Escape is asked before the pause menu's.
    this.actions = { ...actions, ...SHELL_ACTIONS };
    this.bindings = new Bindings(id, this.contexts, this.actions, this.layout);
    this.dispatcher = new Dispatcher(this.contexts, this.actions);
  }

  /** Switches a context on, until the result is called. Actions that are only read need no handler. */
  listen(context: ContextId, handlers: Handlers<Id> = {}): () => void {
    return this.dispatcher.listen({ context, handlers });
  }

  isHeld(id: Id): boolean {
    return this.value(id) > 0;
  }

  /** From 0 to 1. It is 0 while the action's context is off or a dialog is in the way. */
  value(id: Id): number {
    if (!this.dispatcher.isLive(id)) {
      return 0;
    }
    const isAnalog = this.actions[id]!.kind === 'steer' && !usePanelFocus.getState();
    const inputs = isAnalog ? (this.bindings.of(id, 'pad') as readonly PadInput[]) : [];
    return Math.max(Number(this.dispatcher.isOn(id)), ...inputs.map(padValue));
  }

  /** From -1 to 1. */
  axis(negative: Id, positive: Id): number {
    return this.value(positive) - this.value(negative);
  }

  /** No longer than 1, with y downward. */
  vector(left: Id, right: Id, up: Id, down: Id): { x: number; y: number } {
    const [x, y] = [this.axis(left, right), this.axis(up, down)];
    const length = Math.max(1, Math.hypot(x, y));
    return { x: x / length, y: y / length };
  }

  /** Works an action by pointer, so that a hold made with the mouse or a finger can be a toggle too. */
  setPressed(id: Id, down: boolean): void {
    if (down) {
      this.dispatcher.press(`pointer:${id}`, [id]);
    } else {
      this.dispatcher.release(`pointer:${id}`);
    }
  }

  /** Ends a hold, toggled or not, as when what was held has gone. */
  letGo(id: Id): void {
    this.dispatcher.letGo((other) => other === id);
  }

  /** The names of all of an action's keys, or of all its buttons. */
  nameBindings(id: Id, kind: BindingKind): string[] {
    return kind === 'pad'
      ? this.bindings.of(id, kind).map(namePadInput)
      : this.bindings.chordsOf(id).map((chord) => nameChord(chord, this.layout));
  }

  /** The first binding of each action on a device: ['W', 'A', 'S', 'D'], or ['Left stick']. */
  nameFirstBindings(ids: readonly Id[], device: Device = currentDevice()): string[] {
    if (device === 'gamepad') {
      return namePadInputs(ids.flatMap((id) => this.bindings.of(id, 'pad')[0] ?? []));
    }
    return device === 'touch' ? [] : ids.flatMap((id) => this.nameBindings(id, 'keys')[0] ?? []);
  }

  /** What to press, on the device last used. Without a binding, the action's words for that device. */
  hint(...ids: Id[]): string {
    const { mouse, touch } = this.actions[ids[0]!]!;
    const instead = {
      keyboard: readWording(mouse) || t('shell.controls.unbound'),
      gamepad: t('shell.controls.unbound'),
      touch: readWording(touch),
    };
    return this.nameFirstBindings(ids).join(' ') || instead[currentDevice()];
  }

  /** Puts hints into a sentence: 'Walk with {up left down right}, and hop with {hop}.' */
  fill(text: string): string {
    return this.split(text)
      .map((part) => (typeof part === 'string' ? part : this.hint(...part)))
      .join('');
  }

  /** A sentence as its plain parts and the actions that it names. */
  split(text: string): (string | Id[])[] {
    return text.split(/(\{[\w -]+\})/).map((part, index) => {
      const ids = part.slice(1, -1).split(' ');
      const isHint = index % 2 === 1 && ids.every((id) => Object.hasOwn(this.actions, id));
      return isHint ? (ids as Id[]) : part;
    });
  }
}
