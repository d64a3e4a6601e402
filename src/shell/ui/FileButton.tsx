import type { LucideIcon } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { Button } from './Button';

interface Props {
  icon: LucideIcon;
  label: string;
  onFile(file: File): void;
}

export function FileButton({ icon, label, onFile }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={icon} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        aria-label={label}
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Cleared, so that choosing the same file again counts as a change.
          target.value = '';
          if (file) {
            onFile(file);
          }
        }}
      />
    </>
  );
}
