import { InputError } from '../../../../../core/errors';
import { decodeText } from '../../../../../core/files/text';
import { formatList } from '../../../../../core/format';
import { notify } from '../../../../../shell/ui/messages';
import { confirmLoss, explainRefusal } from '../../../../../shell/ui/questions';
import type { PackFile } from '../../../pack/read/unwrap';
import { openFeedback } from '../feedback/open-feedback';
import type { Workbench } from '../workbench';
import type { DraftFile } from './draft';
import { keepMedia, readOpenedFiles, type OpenedFiles } from './sources';

/** Puts each file that is dropped on a draft where it belongs. */
export function receiveFiles(bench: Workbench, dropped: Promise<PackFile[]>): void {
  void explainRefusal('That did not open', async () => {
    const files = await dropped;
    const feedback = files.filter(isFeedback);
    const others = files.filter((file) => !feedback.includes(file));
    if (others.length > 0 || feedback.length === 0) {
      await addFiles(bench, readOpenedFiles(others));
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

async function addFiles(bench: Workbench, opened: OpenedFiles): Promise<void> {
  const { session } = bench;
  const findOld = (name: string): DraftFile | undefined =>
    session.state.files.find((old) => old.name.toLowerCase() === name.toLowerCase());
  // A browser names a second download "events (1).csv", which is no name for a draft's file.
  const files = opened.files.map(({ name, text }) => ({
    text,
    name: findOld(name)?.name ?? name.replace(/ ?\(\d+\)|[^\p{L}\p{N} ./_-]/gu, ''),
  }));
  const hashes = Object.entries(await keepMedia(opened.media));
  const replaced = [
    ...files.flatMap(({ name, text }) => ((findOld(name)?.text ?? text) === text ? [] : name)),
    ...hashes.flatMap(([name, hash]) => ((session.state.media[name] ?? hash) === hash ? [] : name)),
  ];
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
  hashes.forEach(([name, hash]) => session.send({ type: 'setMedia', name, hash }));
  bench.showTab('write');
  const names = [...files.map(({ name }) => name), ...opened.media.keys()];
  if (files.length === 0 && names.length === 1 && replaced.length === 0) {
    await bench.check();
    bench.store.setState({ newMedia: names[0]! });
  } else {
    notify(
      names.length === 1
        ? `${names[0]} is in your draft.`
        : `${names.length} files are in your draft.`,
    );
  }
}

function confirmReplacing(names: string[]): Promise<boolean> {
  return confirmLoss({
    title: 'Replace what is in your draft?',
    message: `It already has ${formatList(names)}, and what you dropped is different.`,
    action: 'Replace',
    cancel: 'Keep mine',
  });
}
