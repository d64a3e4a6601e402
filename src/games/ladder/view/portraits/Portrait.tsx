import { useEffect, useState, type ReactNode } from 'react';
import type { IconName, Mood } from '../../content/vocabulary';
import { usePictureAddress } from '../media/PackPicture';
import { Icon } from '../theme/Icon';
import { drawPortrait, type PortraitSubject } from './draw';
import './portrait.css';

interface Props {
  character: PortraitSubject;
  mood?: Mood;
}

/** The pack's own picture of someone, or else a drawn face. */
export function Portrait(props: Props): ReactNode {
  const { picture, alt = '' } = props.character;
  const address = usePictureAddress(picture);
  return address === null ? (
    <DrawnPortrait {...props} />
  ) : (
    <span className="ladder-portrait" data-own>
      {address && <img src={address} alt={alt} draggable={false} />}
    </span>
  );
}

/** It always stands beside the person's name, so it says nothing to a screen reader. */
function DrawnPortrait({ character, mood = character.portrait?.face ?? 'calm' }: Props): ReactNode {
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
