import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { playClick } from '../audio/sounds';
import { confirmLoss, type Loss } from './questions';

interface Props extends ComponentProps<'button'> {
  icon?: LucideIcon;
  primary?: boolean;
  /** It sells, deletes or throws something away, so it never takes the first focus. */
  destructive?: boolean;
  /** What it does can't be undone, so it asks this first. */
  confirm?: Loss | undefined;
}

export function Button({
  icon: Icon,
  primary,
  destructive,
  confirm,
  children,
  onClick,
  ...rest
}: Props): ReactNode {
  return (
    <button
      type="button"
      className="shell-button"
      data-primary={primary || undefined}
      data-destructive={destructive || confirm ? '' : undefined}
      title={rest['aria-label']}
      onClick={(event) => {
        playClick();
        if (confirm) {
          void confirmLoss(confirm).then((sure) => sure && onClick?.(event));
        } else {
          onClick?.(event);
        }
      }}
      {...rest}
    >
      {Icon && <Icon aria-hidden size={18} />}
      {children}
    </button>
  );
}
