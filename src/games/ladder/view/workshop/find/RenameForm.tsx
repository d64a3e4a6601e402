import { TextCursorInput } from 'lucide-react';
import { useId, useMemo, useState, type ReactNode } from 'react';
import { describeError } from '../../../../../core/errors';
import { Button } from '../../../../../shell/ui/Button';
import type { Rulebook } from '../../../pack/rulebook';
import { useWorkbench, useWorkbenchState } from '../workbench';
import type { Name, NameKind } from './references';
import type { Rewrite } from './search';

const KIND_LABELS: Record<NameKind, string> = {
  stat: 'Stat',
  card: 'Card',
  option: 'Choice',
  person: 'Person',
  feeling: 'Feeling',
  stage: 'Stage',
  action: 'Action',
  definition: 'Sum, table or passage',
};
const MAX_SUGGESTED = 50;

function listNames({ pack, cards, characters, stages, actions }: Rulebook, kind: NameKind): Name[] {
  if (kind === 'option') {
    return cards.flatMap((card) => card.choices.map(({ id }) => ({ kind, id, card: card.id })));
  }
  const idsOf = (items: readonly { id: string }[]): string[] => items.map(({ id }) => id);
  const ids = {
    stat: Object.keys(pack.state ?? {}),
    feeling: Object.keys(pack.relationshipStats ?? {}),
    definition: Object.keys({ ...pack.derived, ...pack.tables, ...pack.passages }),
    card: idsOf(cards),
    person: idsOf(characters),
    stage: idsOf(stages),
    action: idsOf(actions),
  };
  return ids[kind].map((id) => ({ kind, id }));
}

function spell({ id, card }: Name): string {
  return card === undefined ? id : `${card}.${id}`;
}

export function RenameForm({
  onRewrite,
}: {
  onRewrite(rewrite: Rewrite, deed: string): void;
}): ReactNode {
  const bench = useWorkbench();
  const listId = useId();
  const rulebook = useWorkbenchState((state) =>
    state.tab === 'find' ? state.playable?.rulebook : null,
  );
  const [kind, setKind] = useState<NameKind>('stat');
  const [oldId, setOldId] = useState('');
  const [newId, setNewId] = useState('');
  const [refusal, setRefusal] = useState('');
  const names = useMemo(() => (rulebook ? listNames(rulebook, kind) : []), [rulebook, kind]);

  /** Gives the reason, if it can't be done. */
  async function rename(): Promise<string> {
    const latest = await bench.check();
    if (!latest) {
      return 'Mend the mistakes first, so that every use of the name can be found.';
    }
    const known = listNames(latest, kind);
    const name = known.find((each) => spell(each) === oldId.trim());
    const id = newId.trim();
    if (!name) {
      return `The pack has no ${KIND_LABELS[kind].toLowerCase()} called “${oldId.trim()}”.`;
    }
    if (!/^[\p{L}_][\p{L}\p{N}_.-]*$/u.test(id)) {
      return 'An id begins with a letter, and has no spaces or punctuation but - and _.';
    }
    if (known.some((other) => other.id === id && other.card === name.card)) {
      return `“${id}” is taken.`;
    }
    const files = bench.session.state.files.map((file) => ({ ...file }));
    const plan = await bench.worker
      .run<Rewrite | string>((tasks) => tasks.planRename(files, name, id))
      .catch(describeError);
    if (typeof plan === 'string') {
      return `Nothing was renamed, as it would have broken the pack: ${plan}`;
    }
    if (files.some(({ text }, index) => text !== bench.session.state.files[index]?.text)) {
      return 'The draft changed meanwhile. Try again.';
    }
    onRewrite(plan, `Renamed ${name.id} to ${id}`);
    setOldId('');
    setNewId('');
    return '';
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void rename().then(setRefusal);
      }}
    >
      <h3>Rename</h3>
      <div className="workshop-toolbar">
        <select
          aria-label="What to rename"
          value={kind}
          onChange={({ target }) => setKind(target.value as NameKind)}
        >
          {Object.entries(KIND_LABELS).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
        <input
          list={listId}
          required
          aria-label="Its id now"
          placeholder="Its id now"
          value={oldId}
          onChange={({ target }) => setOldId(target.value)}
        />
        <datalist id={listId}>
          {names
            .map(spell)
            .filter((id) => id.includes(oldId.trim()))
            .slice(0, MAX_SUGGESTED)
            .map((id) => (
              <option key={id}>{id}</option>
            ))}
        </datalist>
        <input
          required
          aria-label="Its new id"
          placeholder="Its new id"
          value={newId}
          onChange={({ target }) => setNewId(target.value)}
        />
        <Button type="submit" icon={TextCursorInput}>
          Rename
        </Button>
      </div>
      <p className="workshop-find-note" role={refusal ? 'alert' : undefined}>
        {refusal ||
          'Every rule that names it changes, and your story’s words do not. Players’ saves follow.'}
      </p>
    </form>
  );
}
