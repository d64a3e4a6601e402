import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { playClick } from '../audio/sounds';

interface Props extends ComponentProps<'button'> {
  icon?: LucideIcon;
  primary?: boolean;
}

export function Button({ icon: Icon, primary, children, onClick, ...rest }: Props): ReactNode {
  return (
    <button
      type="button"
      className="shell-button"
      data-primary={primary || undefined}
      title={rest['aria-label']}
      onClick={(event) => {
        playClick();
        onClick?.(event);
      }}
      {...rest}
    >
      {Icon && <Icon aria-hidden size={18} />}
      {children}
    </button>
  );
}
