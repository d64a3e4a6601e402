import { Check, Flag, Gift, Lock } from 'lucide-react';
import { useEffect, useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { formatList, formatPercent } from '../../../../core/format';
import { Button } from '../../../../shell/ui/Button';
import { NODES } from '../../content/research/catalogue';
import type { Branch, ResearchNode } from '../../content/research/node';
import { isWaived, nodeStatus, proofView } from '../../sim/queries';
import { sendCommand, useGame, useGameState } from '../game-view';
import { Book } from '../parts/Book';
import { Picture } from '../parts/Picture';
import { PlainButton } from '../parts/PlainButton';
import { rems } from '../parts/rems';
import { Tabs } from '../parts/Tabs';
import { ProofProgress } from './ProofProgress';
import './research.css';
import { treeOf } from './tree-layout';
import { UnlockList } from './UnlockList';
import { nodeArt } from './unlocks';

const CHAPTERS: Record<Branch, string> = {
  kingdom: 'Kingdom',
  forest: 'Forest',
  barrows: 'Barrows',
  cycle: 'Life and Death',
  ember: 'Ember',
  mirror: 'Mirror',
  gate: 'The Gate',
  paradox: 'Paradox',
};

function membersOf(branch: Branch): ResearchNode[] {
  return NODES.all.filter((node) => node.branch === branch);
}

function isSidePath({ mainline, branch }: ResearchNode): boolean {
  return !mainline && branch !== 'paradox';
}

export function ResearchBook(): ReactNode {
  const goal = useGameState((state) => state.research.goal);
  const statuses = useGameState((state) =>
    Object.fromEntries(NODES.all.map(({ id }) => [id, nodeStatus(state, id)])),
  );
  const [chosen, choose] = useState(NODES.get(goal ?? 'K01'));
  const chapters = (Object.keys(CHAPTERS) as Branch[]).map((id) => {
    const done = membersOf(id).filter((node) => statuses[node.id] === 'done');
    return { id, name: `${CHAPTERS[id]} ${done.length}/${membersOf(id).length}` };
  });
  const openChapter = (branch: Branch): void => {
    const members = membersOf(branch);
    const open = members.filter(({ id }) => statuses[id] === 'open');
    choose(open.find(({ mainline }) => mainline) ?? open[0] ?? members[0] ?? chosen);
  };

  return (
    <Book title="The Tree of Proofs" className="research">
      <Tabs label="Chapter" tabs={chapters} chosen={chosen.branch} onChoose={openChapter} />
      <Tree chosen={chosen} statuses={statuses} onChoose={choose} />
      <NodePage node={chosen} statuses={statuses} isGoal={chosen.id === goal} />
    </Book>
  );
}

type Statuses = Record<string, ReturnType<typeof nodeStatus>>;

const STATUS_MARKS = { done: <Check aria-hidden />, open: null, locked: <Lock aria-hidden /> };

function Tree({
  chosen,
  statuses,
  onChoose,
}: {
  chosen: ResearchNode;
  statuses: Statuses;
  onChoose(node: ResearchNode): void;
}): ReactNode {
  const { width, height, nodes, boughs } = treeOf(chosen.branch);
  const shares = useGameState((state) =>
    nodes.map(({ node }) => formatPercent(proofView(state, node.id).share)),
  );
  const waived = useGameState((state) => nodes.map(({ node }) => isWaived(state, node.id)));
  const current = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    current.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [chosen]);

  return (
    <div className="tree">
      <div style={{ width: rems(width), height: rems(height) }}>
        <svg viewBox={`0 0 ${width} ${height}`} width="100%" height="100%" aria-hidden>
          {boughs.map(({ from, path }) => (
            <path key={path} d={path} data-grown={statuses[from] === 'done' || undefined} />
          ))}
        </svg>
        {nodes.map(({ node, x, y }, index) => (
          <PlainButton
            key={node.id}
            ref={node === chosen ? current : null}
            style={{ left: rems(x), top: rems(y), '--share': shares[index] } as CSSProperties}
            data-status={statuses[node.id]}
            data-side={isSidePath(node) || undefined}
            aria-pressed={node === chosen}
            aria-label={`${node.name}, ${statuses[node.id]}${waived[index] ? ', a gift' : ''}`}
            onClick={() => onChoose(node)}
          >
            <span className="medallion">
              <Picture art={nodeArt(node)} size={32} />
              {waived[index] ? (
                <Gift className="gift" aria-hidden />
              ) : (
                STATUS_MARKS[statuses[node.id]!]
              )}
            </span>
            {node.name}
          </PlainButton>
        ))}
      </div>
    </div>
  );
}

function NodePage({
  node,
  statuses,
  isGoal,
}: {
  node: ResearchNode;
  statuses: Statuses;
  isGoal: boolean;
}): ReactNode {
  const game = useGame();
  const missing = node.requires
    .filter((id) => statuses[id] !== 'done')
    .map((id) => NODES.get(id).name);
  const kind = node.mainline
    ? 'On the way to the gate'
    : isSidePath(node)
      ? 'A side path'
      : 'After the first warp';
  return (
    <section className="node-page" aria-label={node.name}>
      <div className="shell-column">
        <header>
          <div>
            <p className="rubric">
              {node.id} · {kind}
            </p>
            <h3>{node.name}</h3>
          </div>
          {statuses[node.id] === 'open' && (
            <Button
              primary={!isGoal}
              disabled={isGoal}
              icon={Flag}
              onClick={() => sendCommand(game, { type: 'research', node: node.id })}
            >
              {isGoal ? 'This is your goal' : 'Make this my goal'}
            </Button>
          )}
        </header>
        <p>{node.hint}</p>
        <div>
          <p className="rubric">It teaches</p>
          <UnlockList node={node} />
        </div>
        {statuses[node.id] === 'locked' && (
          <p className="trouble">
            {missing.length > 0
              ? `First prove ${formatList(missing)}.`
              : 'First walk through the gate.'}
          </p>
        )}
      </div>
      <ProofProgress node={node.id} />
    </section>
  );
}
