import { joinList, t } from '../language/language';
import { ask } from '../ui/questions';
import { readWording } from './actions';
import type { BindingKind } from './bindings';
import { parseChord } from './chords';
import type { Controls } from './controls';
import { nameChord, namePadInput } from './names';

/** One of an action's bindings, or the place after its last. */
export interface Slot {
  id: string;
  kind: BindingKind;
  index: number;
}

/** Changes or removes a binding. If another action has the new one, the player decides. */
export async function rebind(
  controls: Controls,
  slot: Slot,
  binding: string | null,
): Promise<void> {
  const { id, kind, index } = slot;
  const before = controls.bindings.of(id, kind);
  if (binding === null) {
    controls.bindings.set(id, kind, before.toSpliced(index, 1));
  } else if (binding !== before[index] && (await free(controls, slot, binding, before[index]))) {
    controls.bindings.set(id, kind, before.toSpliced(index, 1, binding));
  }
}

/** Gives an action its defaults back, asking about any that another action has taken since. */
export async function resetAction(
  controls: Controls,
  id: string,
  kind: BindingKind,
): Promise<void> {
  const defaults = controls.bindings.defaultsOf(id, kind);
  const present = controls.bindings.of(id, kind);
  for (const [index, binding] of defaults.entries()) {
    const spare = defaults.includes(present[index] ?? '') ? undefined : present[index];
    if (
      !present.includes(binding) &&
      !(await free(controls, { id, kind, index }, binding, spare))
    ) {
      return;
    }
  }
  controls.bindings.set(id, kind, defaults);
}

export function resetAll({ actions, bindings }: Controls, kind: BindingKind): void {
  for (const id of Object.keys(actions).filter((each) => bindings.isChanged(each, kind))) {
    bindings.set(id, kind, bindings.defaultsOf(id, kind));
  }
}

/** Takes a binding from the actions that it would clash with. False if the player says no. */
async function free(
  { actions, bindings, layout }: Controls,
  { id, kind }: Slot,
  binding: string,
  spare: string | undefined,
): Promise<boolean> {
  const isDefault = (owner: string, which: string): boolean =>
    bindings.defaultsOf(owner, kind).includes(which);
  // Defaults that share a key, as "put down" and "pause" share Escape, do so by design.
  const clashes = bindings
    .findClashes(id, kind, binding)
    .filter((clash) => !(isDefault(id, binding) && isDefault(clash.id, clash.binding)));
  if (clashes.length === 0) {
    return true;
  }
  const name = kind === 'pad' ? namePadInput(binding) : nameChord(parseChord(binding), layout);
  const labels = clashes.map((clash) => readWording(actions[clash.id]!.label));
  const canSwap =
    spare !== undefined &&
    clashes.length === 1 &&
    bindings.findClashes(clashes[0]!.id, kind, spare).every((clash) => clash.id === id);
  const choice = await ask({
    title: t('shell.controls.clashTitle', { binding: name }),
    message: t('shell.controls.clash', {
      binding: name,
      others: joinList(labels),
    }),
    choices: { ...(canSwap && { swap: t('shell.controls.swap') }), take: t('shell.controls.take') },
    destructive: ['take'],
  });
  const replacement = choice === 'swap' ? [spare!] : [];
  for (const clash of choice ? clashes : []) {
    const kept = bindings
      .of(clash.id, kind)
      .flatMap((each) => (each === clash.binding ? replacement : [each]));
    bindings.set(clash.id, kind, kept);
  }
  return choice !== null;
}
