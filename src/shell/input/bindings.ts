import { create } from 'zustand';
import { readLocal, writeLocal } from '../storage/local';
import { overlap, type Action, type Context } from './actions';
import { isByLetter, parseChord, type Chord, type Keystroke } from './chords';
import { PAD_INPUTS } from './gamepad';
import { qwertyCodeOf, type Layout } from './layout';

export type BindingKind = 'keys' | 'pad';
type Changes = Record<string, Partial<Record<BindingKind, string[]>>>;

/** A key binding as it works on this keyboard. */
export interface PlacedChord extends Chord {
  /** Where a letter went that lay on a key taken by position, as "Q" does among AZERTY's ZQSD. */
  movedTo?: string;
}

/** Counts the changes of binding and of layout, so that hints can follow them. */
export const useBindingsRevision = create<number>(() => 0);

export function noteBindingsChanged(): void {
  useBindingsRevision.setState((revision) => revision + 1);
}

/** One game's keys and buttons: its defaults, with the player's changes over them. */
export class Bindings {
  private readonly storageKey: string;
  private readonly contexts: Readonly<Record<string, Context>>;
  private readonly actions: Readonly<Record<string, Action>>;
  private readonly layout: Layout;
  private changes: Changes;
  private placed: { revision: number; chords: Map<string, PlacedChord[]> } | null = null;

  constructor(
    id: string,
    contexts: Readonly<Record<string, Context>>,
    actions: Readonly<Record<string, Action>>,
    layout: Layout,
  ) {
    this.storageKey = `controls:${id}`;
    this.contexts = contexts;
    this.actions = actions;
    this.layout = layout;
    this.changes = readChanges(this.storageKey);
  }

  of(id: string, kind: BindingKind): readonly string[] {
    return this.changes[id]?.[kind] ?? this.defaultsOf(id, kind);
  }

  defaultsOf(id: string, kind: BindingKind): readonly string[] {
    return this.actions[id]?.[kind] ?? [];
  }

  isChanged(id: string, kind: BindingKind): boolean {
    return this.changes[id]?.[kind] !== undefined;
  }

  set(id: string, kind: BindingKind, bindings: readonly string[]): void {
    const unique = [...new Set(bindings)];
    // Only what differs is stored, so that the rest follows later releases' defaults.
    const isDefault = JSON.stringify(unique) === JSON.stringify(this.defaultsOf(id, kind));
    const stored = { ...this.changes, ...readChanges(this.storageKey) };
    this.changes = { ...stored, [id]: { ...stored[id], [kind]: isDefault ? undefined : unique } };
    writeLocal(this.storageKey, this.changes);
    noteBindingsChanged();
  }

  /** The other actions' bindings that the same press would reach. */
  findClashes(id: string, kind: BindingKind, binding: string): { id: string; binding: string }[] {
    const wanted = parseChord(binding);
    const isSame = (other: string, index: number): boolean =>
      kind === 'pad'
        ? this.of(other, kind)[index] === binding
        : this.isSameKey(wanted, this.chordsOf(other)[index]!);
    return this.rivalsOf(id).flatMap((other) =>
      this.of(other, kind)
        .filter((_, index) => isSame(other, index))
        .map((taken) => ({ id: other, binding: taken })),
    );
  }

  actionsOnPad(input: string): string[] {
    return Object.keys(this.actions).filter((id) => this.of(id, 'pad').includes(input));
  }

  /** Shift counts where a binding names it. Otherwise it is ignored, so one can run and jump. */
  actionsOnKey(stroke: Keystroke): string[] {
    const bound = (shift: boolean): string[] =>
      Object.keys(this.actions).filter((id) =>
        this.chordsOf(id).some((chord) => chord.shift === shift && matches(chord, stroke)),
      );
    return stroke.shift ? [...new Set([...bound(true), ...bound(false)])] : bound(false);
  }

  chordsOf(id: string): PlacedChord[] {
    const revision = useBindingsRevision.getState();
    if (this.placed?.revision !== revision) {
      this.placed = { revision, chords: this.placeChords() };
    }
    return this.placed.chords.get(id) ?? [];
  }

  private rivalsOf(id: string): string[] {
    const contextOf = (action: string): Context => this.contexts[this.actions[action]!.context]!;
    return Object.keys(this.actions).filter(
      (other) => other !== id && overlap(contextOf(id), contextOf(other)),
    );
  }

  private isSameKey(first: PlacedChord, second: PlacedChord): boolean {
    const placeOf = (chord: PlacedChord): string =>
      chord.movedTo ?? (isByLetter(chord) ? this.layout.codeOf(chord.key) : null) ?? chord.key;
    return (
      placeOf(first) === placeOf(second) &&
      (['mod', 'alt', 'shift'] as const).every((held) => first[held] === second[held])
    );
  }

  /** Positions come first. A letter that one of them covers moves to where QWERTY has it. */
  private placeChords(): Map<string, PlacedChord[]> {
    const chords = new Map<string, PlacedChord[]>(
      Object.keys(this.actions).map((id) => [id, this.of(id, 'keys').map(parseChord)]),
    );
    const plain = (id: string): PlacedChord[] =>
      chords.get(id)!.filter(({ mod, alt }) => !mod && !alt);
    // A letter that has moved may cover another in its turn.
    for (let moved = true; moved;) {
      moved = false;
      for (const id of chords.keys()) {
        const taken = this.rivalsOf(id).flatMap((other) =>
          plain(other).map(({ key, movedTo }) => movedTo ?? key),
        );
        for (const chord of plain(id).filter((each) => isByLetter(each) && !each.movedTo)) {
          const [here, home] = [this.layout.codeOf(chord.key), qwertyCodeOf(chord.key)];
          if (here && home && here !== home && taken.includes(here)) {
            chord.movedTo = home;
            moved = true;
          }
        }
      }
    }
    return chords;
  }
}

function matches(chord: PlacedChord, stroke: Keystroke): boolean {
  if (chord.mod !== stroke.mod || chord.alt !== stroke.alt) {
    return false;
  }
  if (chord.movedTo && !stroke.code.startsWith('Numpad')) {
    return chord.movedTo === stroke.code;
  }
  return chord.key === (isByLetter(chord) ? stroke.character : stroke.code);
}

function readChanges(storageKey: string): Changes {
  const listOf = (value: unknown, isValid: (item: string) => boolean): string[] | undefined =>
    Array.isArray(value) && value.every((item) => typeof item === 'string' && isValid(item))
      ? value
      : undefined;
  const stored: Record<string, Record<string, unknown> | null> = Object(readLocal(storageKey));
  return Object.fromEntries(
    Object.entries(stored).map(([id, change]) => [
      id,
      {
        keys: listOf(change?.keys, (key) => key !== ''),
        pad: listOf(change?.pad, (input) => PAD_INPUTS.some((known) => known === input)),
      },
    ]),
  );
}
