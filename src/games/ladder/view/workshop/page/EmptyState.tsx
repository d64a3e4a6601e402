import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  icon: LucideIcon;
  title: string;
  children: ReactNode;
}

/** What a tool says while it has nothing to show. */
export function EmptyState({ icon: Icon, title, children }: Props): ReactNode {
  return (
    <div className="workshop-empty">
      <Icon aria-hidden size={56} strokeWidth={1.25} />
      <h3>{title}</h3>
      <p>{children}</p>
    </div>
  );
}
