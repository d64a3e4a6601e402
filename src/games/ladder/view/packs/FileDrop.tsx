import { FileUp } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { PackFile } from '../../pack/read/unwrap';
import './packs.css';
import { readDroppedFiles } from './upload';

interface Props {
  onFiles(files: Promise<PackFile[]>, point: { x: number; y: number }): void;
  /** Says what a drop will do. */
  children: ReactNode;
}

/** Takes the files and folders that are dropped anywhere on the page. */
export function FileDrop({ onFiles, children }: Props): ReactNode {
  const [isHovering, setHovering] = useState(false);
  const follow = useEffectEvent((event: DragEvent) => {
    if (event.dataTransfer?.types.includes('Files')) {
      event.preventDefault();
      // An editor under the pointer would paste the file's text.
      event.stopPropagation();
      setHovering(event.type === 'dragover');
      if (event.type === 'drop') {
        onFiles(readDroppedFiles(event.dataTransfer), { x: event.clientX, y: event.clientY });
      }
    }
  });

  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, (event) => follow(event), {
        capture: true,
        signal: listening.signal,
      });
    }
    return () => listening.abort();
  }, []);

  return (
    isHovering && (
      <p className="ladder-drop">
        <FileUp aria-hidden size={56} /> {children}
      </p>
    )
  );
}
