import { InputError } from '../../../../../core/errors';
import { decodeText } from '../../../../../core/files/text';
import { formatList } from '../../../../../core/format';
import { notify } from '../../../../../shell/ui/messages';
import { confirmLoss, explainRefusal } from '../../../../../shell/ui/questions';
import type { PackFile } from '../../../pack/read/unwrap';
import { openFeedback } from '../feedback/open-feedback';
import type { Workbench } from '../workbench';
import type { DraftFile } from './draft';
import { toDraftFiles } from './sources';

/** Puts each file that is dropped on a draft where it belongs. */
export function receiveFiles(bench: Workbench, dropped: Promise<PackFile[]>): void {
  void explainRefusal('That did not open', async () => {
    const files = await dropped;
    const feedback = files.filter(isFeedback);
    const others = files.filter((file) => !feedback.includes(file));
    if (others.length > 0 || feedback.length === 0) {
      await addFiles(bench, toDraftFiles(others));
    }
    for (const { content } of feedback) {
      await openFeedback(bench, content);
    }
  });
}

function isFeedback({ name, content }: PackFile): boolean {
  return (
    /\.(json|txt)$/i.test(name) && /"kind"\s*:\s*"ladder-feedback"/.test(decodeText(content, name))
  );
}

async function addFiles(bench: Workbench, files: DraftFile[]): Promise<void> {
  const { session } = bench;
  const findOld = (name: string): DraftFile | undefined =>
    session.state.files.find((old) => old.name.toLowerCase() === name.toLowerCase());
  const replaced = files.flatMap(({ name, text }) =>
    (findOld(name)?.text ?? text) === text ? [] : name,
  );
  if (replaced.length > 0 && !(await confirmReplacing(replaced))) {
    return;
  }
  for (const { name, text } of files) {
    const rejection = findOld(name) ? null : session.send({ type: 'addFile', name });
    if (rejection) {
      throw new InputError(`${name} can’t be added. ${rejection.reason}`);
    }
    const old = findOld(name)!;
    // Opened first, so that Undo can bring the old text back.
    bench.openFile(old.name);
    session.send({
      type: 'edit',
      file: old.name,
      splices: [{ from: 0, to: old.text.length, insert: text }],
    });
  }
  bench.showTab('write');
  notify(
    files.length === 1
      ? `${files[0]!.name} is in your draft.`
      : `${files.length} files are in your draft.`,
  );
}

function confirmReplacing(names: string[]): Promise<boolean> {
  return confirmLoss({
    title: 'Replace what is in your draft?',
    message: `It already has ${formatList(names)}, with other text.`,
    action: 'Replace',
    cancel: 'Keep mine',
  });
}
