import { useEffect, useState, type ReactNode } from 'react';
import { formatCount } from '../../../../core/format';
import { Button } from '../../../../shell/ui/Button';
import { LANDS } from '../../content/lands';
import { NODES } from '../../content/research/catalogue';
import type { ResearchNode } from '../../content/research/node';
import { FilledNotice } from '../contracts/FilledNotice';
import { useGame } from '../game-view';
import { UnlockList } from '../research/UnlockList';

const SHOWN_MILLISECONDS = 6000;

/** Announces each finished proof and what it has brought, without stopping play. */
export function ProofNotice(): ReactNode {
  const { session, ui } = useGame();
  // The proof that was earned, and then any that the short campaign granted with it.
  const [nodes, setNodes] = useState<ResearchNode[]>([]);
  const [node, ...granted] = nodes;
  const lands = nodes.flatMap(({ unlocks }) => unlocks.lands ?? []).map((id) => LANDS.get(id));
  const opensContracts = nodes.some(({ unlocks }) => unlocks.recipes?.includes('concord'));
  const hasButtons = lands.length > 0 || opensContracts;

  useEffect(
    () =>
      session.onEvent((event) => {
        if (event.type === 'researched') {
          setNodes((earlier) => [...(event.granted ? earlier : []), NODES.get(event.node)]);
        }
      }),
    [session],
  );
  useEffect(() => {
    const timer = setTimeout(() => setNodes([]), SHOWN_MILLISECONDS * (hasButtons ? 4 : 1));
    return () => clearTimeout(timer);
  }, [node, hasButtons]);

  return (
    <div className="proof-notice" role="status">
      {node && (
        <div key={node.id} className="panel">
          <h2>
            <span className="rubric">Proved</span> {node.name}
          </h2>
          <UnlockList node={node} />
          {granted.length > 0 && (
            <p>And {formatCount(granted.length, 'more proof')} granted: see the Tree of Proofs.</p>
          )}
          {lands.map(({ id, name }) => (
            <Button key={id} primary onClick={() => ui.setState({ book: 'laws', lesson: id })}>
              {name}: read its law
            </Button>
          ))}
          {opensContracts && (
            <Button primary onClick={() => ui.setState({ book: 'contracts' })}>
              The other side offers a contract
            </Button>
          )}
        </div>
      )}
      <FilledNotice />
    </div>
  );
}
