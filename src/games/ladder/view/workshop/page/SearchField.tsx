import type { ReactNode } from 'react';

interface Props {
  label: string;
  placeholder?: string;
  value: string;
  onChange(value: string): void;
}

export function SearchField({ label, placeholder = label, value, onChange }: Props): ReactNode {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={placeholder}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
