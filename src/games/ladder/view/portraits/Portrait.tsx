import { useEffect, useState, type ReactNode } from 'react';
import type { IconName, Mood } from '../../content/vocabulary';
import { Icon } from '../theme/Icon';
import { drawPortrait, type PortraitSubject } from './draw';
import './portrait.css';

interface Props {
  character: PortraitSubject;
  mood?: Mood;
}

/** A face. It always stands beside the person's name, so it says nothing to a screen reader. */
export function Portrait({
  character,
  mood = character.portrait?.face ?? 'calm',
}: Props): ReactNode {
  const [picture, setPicture] = useState<{ id: string; address: string } | null>(null);

  useEffect(() => {
    let isWanted = true;
    void drawPortrait(character, mood).then(
      (address) => isWanted && setPicture({ id: character.id, address }),
    );
    return () => void (isWanted = false);
  }, [character, mood]);

  return (
    <span className="ladder-portrait" data-mood={mood}>
      {picture?.id === character.id && (
        <img key={picture.address} src={picture.address} alt="" draggable={false} />
      )}
    </span>
  );
}

/** Fills a portrait's frame where there is nobody to draw. */
export function IconPortrait({ icon }: { icon: IconName }): ReactNode {
  return (
    <span className="ladder-portrait ladder-emblem">
      <Icon name={icon} />
    </span>
  );
}
