import { useEffect, useState, type ReactNode } from 'react';
import { formatCount } from '../../../../core/format';
import { Button } from '../../../../shell/ui/Button';
import { LANDS } from '../../content/lands';
import { NODES } from '../../content/research/catalogue';
import type { ResearchNode } from '../../content/research/node';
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
  const opensLand = lands.length > 0;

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
    const timer = setTimeout(() => setNodes([]), SHOWN_MILLISECONDS * (opensLand ? 4 : 1));
    return () => clearTimeout(timer);
  }, [node, opensLand]);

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
        </div>
      )}
    </div>
  );
}
