import { useSettings } from '../settings/settings';
import type { Action, Context, Handler } from './actions';
import { topDialog } from './focus';

interface Listener {
  context: string;
  handlers: Partial<Record<string, Handler>>;
}

/** Gives each press to one action, and remembers what is held. It knows no device. */
export class Dispatcher {
  private readonly contexts: Readonly<Record<string, Context>>;
  private readonly actions: Readonly<Record<string, Action>>;
  /** The newest first, since what opened last is asked first. */
  private listeners: Listener[] = [];
  /** The actions that each key, button or finger is keeping on. */
  private readonly held = new Map<string, string[]>();
  private readonly toggled = new Set<string>();

  constructor(
    contexts: Readonly<Record<string, Context>>,
    actions: Readonly<Record<string, Action>>,
  ) {
    this.contexts = contexts;
    this.actions = actions;
  }

  listen(listener: Listener): () => void {
    this.listeners = [listener, ...this.listeners];
    return () => {
      const others = this.listeners.filter((other) => other !== listener);
      if (!others.some(({ context }) => context === listener.context)) {
        this.letGo((id) => this.actions[id]!.context === listener.context);
      }
      this.listeners = others;
    };
  }

  contextOf(id: string): Context {
    return this.contexts[this.actions[id]!.context]!;
  }

  isLive(id: string): boolean {
    const { live = 'play' } = this.contextOf(id);
    const dialog = topDialog();
    const reachable = dialog ? !dialog.keepsKeys && live !== 'play' : live !== 'panel';
    return reachable && this.listenersOf(id).length > 0;
  }

  /** Whether the game is being steered, so that a gamepad's sticks are not free for the panels. */
  isSteering(): boolean {
    return Object.entries(this.actions).some(
      ([id, { kind }]) => kind === 'steer' && this.isLive(id),
    );
  }

  isOn(id: string): boolean {
    return this.toggled.has(id) || [...this.held.values()].some((ids) => ids.includes(id));
  }

  /** Offers a press to these actions in turn. Gives the one that took it. */
  press(input: string, candidates: readonly string[], repeated = false): string | undefined {
    if (!repeated) {
      this.release(input);
      // Even if they are not live: a key that is down as a panel closes should then steer.
      const steered = candidates.filter((id) => this.actions[id]!.kind === 'steer');
      this.held.set(input, steered);
    }
    return candidates.find((id) => this.isLive(id) && this.offer(id, input, repeated));
  }

  release(input: string): void {
    const ids = this.held.get(input) ?? [];
    this.held.delete(input);
    ids.filter((id) => !this.isOn(id)).forEach((id) => this.end(id));
  }

  /** For when the releases will never come, as after the window has lost the focus. */
  releaseAll(): void {
    [...this.held.keys()].forEach((input) => this.release(input));
  }

  /** Ends these holds, toggled or not. */
  letGo(isMeant: (id: string) => boolean): void {
    for (const [id, { kind }] of Object.entries(this.actions)) {
      if (kind === 'hold' && isMeant(id) && this.isOn(id)) {
        this.toggled.delete(id);
        this.held.forEach((ids, input) =>
          this.held.set(
            input,
            ids.filter((other) => other !== id),
          ),
        );
        this.end(id);
      }
    }
  }

  private offer(id: string, input: string, repeated: boolean): boolean {
    const { kind = 'press' } = this.actions[id]!;
    const isPolled = kind === 'hold' || kind === 'steer';
    if (repeated && kind !== 'repeat') {
      return isPolled || this.handlersOf(id).length > 0;
    }
    if (kind === 'hold') {
      this.hold(id, input);
      return true;
    }
    return this.handlersOf(id).some((handler) => handler(true) !== false) || isPolled;
  }

  private hold(id: string, input: string): void {
    const wasOn = this.isOn(id);
    if (this.toggled.has(id)) {
      this.letGo((other) => other === id);
      return;
    }
    if (useSettings.getState().toggleHolds) {
      this.toggled.add(id);
    } else {
      this.held.get(input)?.push(id);
    }
    if (!wasOn) {
      this.handlersOf(id).forEach((handler) => handler(true));
    }
  }

  private end(id: string): void {
    if (this.actions[id]!.kind === 'hold') {
      this.handlersOf(id).forEach((handler) => handler(false));
    }
  }

  private listenersOf(id: string): Listener[] {
    return this.listeners.filter(({ context }) => context === this.actions[id]!.context);
  }

  private handlersOf(id: string): Handler[] {
    return this.listenersOf(id).flatMap(({ handlers }) => handlers[id] ?? []);
  }
}
