import {
  Bot,
  Gauge,
  Layers,
  MessageSquareText,
  PenLine,
  Play,
  Search,
  Waypoints,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { playClick } from '../../../../../shell/audio/sounds';
import { useWorkbench, useWorkbenchState } from '../workbench';

const TABS = [
  { id: 'write', label: 'Write', icon: PenLine },
  { id: 'play', label: 'Play', icon: Play },
  { id: 'find', label: 'Find', icon: Search },
  { id: 'cards', label: 'Cards', icon: Layers },
  { id: 'map', label: 'Map', icon: Waypoints },
  { id: 'state', label: 'State', icon: Gauge },
  { id: 'playtest', label: 'Playtest', icon: Bot },
  { id: 'feedback', label: 'Feedback', icon: MessageSquareText },
] as const;

export function Tabs(): ReactNode {
  const bench = useWorkbench();
  const tab = useWorkbenchState((state) => state.tab);
  return (
    <div className="workshop-tabs" role="tablist" aria-label="Tools">
      {TABS.map(({ id, label, icon: Icon }) => (
        <button
          key={id}
          type="button"
          data-tab={id}
          role="tab"
          aria-selected={id === tab}
          onClick={() => {
            playClick();
            bench.showTab(id);
          }}
        >
          <Icon aria-hidden size={17} />
          {label}
        </button>
      ))}
    </div>
  );
}
