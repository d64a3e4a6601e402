import { notify } from '../../../../../shell/ui/messages';
import { ask } from '../../../../../shell/ui/questions';
import { readFeedback } from '../../../sim/career/feedback';
import type { Workbench } from '../workbench';

/** Adds a playtester's notes to those that the draft has, and shows them. */
export async function openFeedback(bench: Workbench, source: Uint8Array | string): Promise<void> {
  const { pack, player, seed, notes } = readFeedback(source);
  const ownId = bench.store.getState().playable?.rulebook.pack.id ?? pack;
  if (notes.length === 0) {
    notify('That feedback file has no notes in it.');
  } else if (pack === ownId || (await confirmOtherPack(pack))) {
    bench.session.send({ type: 'addReview', review: { player, seed, notes: [...notes] } });
    bench.showTab('feedback');
  }
}

function confirmOtherPack(pack: string): Promise<'open' | null> {
  return ask({
    title: 'Notes on another pack?',
    message: `This feedback was written on “${pack}”, which is not this pack’s id.`,
    choices: { open: 'Open it anyway' },
    cancel: 'Leave it',
  });
}
