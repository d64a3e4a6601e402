import { Copy, Download, Link, Share2 } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { downloadFile } from '../files/download';
import { t } from '../language/language';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';

export interface Card {
  file: File;
  /** The card in words. */
  text: string;
  link: string | null;
}

/** A finished result card, and each way that this browser has of sending it. */
export function ShareDialog({ card, onClose }: { card: Card; onClose(): void }): ReactNode {
  const { file, text, link } = card;
  const preview = useRef<HTMLImageElement>(null);
  const [outcome, setOutcome] = useState('');
  useEffect(() => {
    const address = URL.createObjectURL(file);
    const image = preview.current!;
    image.src = address;
    return () => {
      // Or a picture that is still loading would go on to ask for the revoked address.
      image.removeAttribute('src');
      URL.revokeObjectURL(address);
    };
  }, [file]);

  // Some apps drop a separate address that comes with a file, so the link goes in the text.
  const words = { text: link ? `${text}\n${link}` : text };
  const shared = [{ ...words, files: [file] }, words].find((data) => navigator.canShare?.(data));
  const send = (work: () => Promise<void>, done: string) => (): Promise<void> =>
    work().then(
      () => setOutcome(done),
      ({ name }: Error) => {
        if (name !== 'AbortError') {
          setOutcome(t('shell.share.refused'));
        }
      },
    );
  const copyPicture = async (): Promise<void> =>
    navigator.clipboard.write([new ClipboardItem({ [file.type]: file })]);
  const copyLink = async (): Promise<void> => navigator.clipboard.writeText(words.text);

  return (
    <Dialog title={t('shell.share.title')} className="shell-share" onClose={onClose} keepsKeys>
      <div className="shell-row">
        {shared && (
          <Button
            primary
            icon={Share2}
            onClick={send(() => navigator.share(shared), t('shell.share.sent'))}
          >
            {t('shell.share.send')}
          </Button>
        )}
        <Button
          primary={!shared}
          icon={Copy}
          onClick={send(copyPicture, t('shell.share.pictureCopied'))}
        >
          {t('shell.share.copyPicture')}
        </Button>
        <Button icon={Download} onClick={() => downloadFile(file.name, file, file.type)}>
          {t('shell.share.savePicture')}
        </Button>
        {link && (
          <Button icon={Link} onClick={send(copyLink, t('shell.share.challengeCopied'))}>
            {t('shell.share.copyChallenge')}
          </Button>
        )}
      </div>
      <p role="status">{outcome}</p>
      <img ref={preview} alt={text} />
      {link && (
        <label className="shell-aside">
          {t('shell.share.linkNote')}
          <input
            readOnly
            aria-label={t('shell.share.link')}
            value={link}
            onFocus={({ target }) => target.select()}
          />
        </label>
      )}
    </Dialog>
  );
}
