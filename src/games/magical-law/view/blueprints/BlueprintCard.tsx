import { FolderPen, Share2, Stamp, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatCount, formatList } from '../../../../core/format';
import { Button } from '../../../../shell/ui/Button';
import { notify } from '../../../../shell/ui/messages';
import { boundsOf } from '../../sim/blueprints/blueprint';
import { itemName } from '../../text/names';
import { holdTool, useGame } from '../game-view';
import { LayoutPicture } from './LayoutPicture';
import { discardBlueprint } from './library';
import { listingOf } from './listing';
import { NamingForm } from './NamingForm';

export function BlueprintCard({ text, folder }: { text: string; folder: string }): ReactNode {
  const game = useGame();
  const { name, layout, products } = listingOf(text);
  const { width, height } = boundsOf(layout);
  const [opened, open] = useState<'sharing' | 'naming' | null>(null);
  const share = (): void => {
    open('sharing');
    // Where the clipboard is refused, the string is on show to be copied by hand.
    navigator.clipboard?.writeText(text).then(
      () => notify('The share string is on your clipboard.'),
      () => {},
    );
  };
  return (
    <li>
      <LayoutPicture layout={layout} size={120} width={240} />
      <h3>{name}</h3>
      <p className="aside">
        {folder && `${folder} · `}
        {width} by {height} · {formatCount(layout.length, 'thing')}
        {products.length > 0 && ` · makes ${formatList(products.map(itemName))}`}
      </p>
      <div className="choices">
        <Button
          primary
          icon={Stamp}
          disabled={layout.length === 0}
          onClick={() => holdTool(game, { kind: 'stamp', name, layout })}
        >
          Build
        </Button>
        <Button icon={Share2} onClick={share}>
          Share
        </Button>
        <Button
          icon={FolderPen}
          aria-label={`Rename or file ${name}`}
          disabled={layout.length === 0}
          onClick={() => open(opened === 'naming' ? null : 'naming')}
        />
        <Button
          icon={Trash2}
          aria-label={`Discard ${name}`}
          confirm={{
            title: 'Discard this blueprint?',
            message: `“${name}” will be gone from every game in this browser.`,
            action: 'Discard',
          }}
          onClick={() => discardBlueprint(text)}
        />
      </div>
      {opened === 'naming' && (
        <NamingForm
          layout={layout}
          folder={folder}
          kept={{ text, name, onDone: () => open(null) }}
        />
      )}
      {opened === 'sharing' && (
        <input
          type="text"
          readOnly
          aria-label={`Share string of ${name}`}
          value={text}
          onFocus={({ target }) => target.select()}
        />
      )}
    </li>
  );
}
