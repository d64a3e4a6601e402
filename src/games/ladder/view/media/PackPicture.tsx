import { use, useEffect, useState, type ReactNode, type SyntheticEvent } from 'react';
import type { Picture } from '../../text/media';
import { PackContext } from '../language';
import { addressOfMedia } from './library';

const LEAST_BANNER_RATIO = 2;

/** The address of a picture in the pack: undefined while it is read, and null if the browser lacks it. */
export function usePictureAddress(file: string | undefined): string | null | undefined {
  const hash = use(PackContext).pack.media?.[file ?? ''];
  const [found, setFound] = useState<{ hash: string; address: string | null }>();
  useEffect(() => {
    let isWanted = true;
    if (hash !== undefined) {
      void addressOfMedia(hash).then(
        (address) => isWanted && setFound({ hash, address: address ?? null }),
      );
    }
    return () => void (isWanted = false);
  }, [hash]);
  return hash === undefined ? null : found?.hash === hash ? found.address : undefined;
}

/** A wide picture. Its frame has a fixed shape, so nothing moves under the pointer as it arrives. */
export function PackPicture({ picture }: { picture: Picture | null }): ReactNode {
  const address = usePictureAddress(picture?.file);
  if (!picture || address === null) {
    return picture?.alt && <p className="ladder-aside">{picture.alt}</p>;
  }
  return (
    <div className="ladder-picture">
      {address && <img src={address} alt={picture.alt} draggable={false} onLoad={fitToFrame} />}
    </div>
  );
}

/** A banner may lose its edges to fill the frame. Any other shape is shown whole. */
function fitToFrame({ currentTarget: image }: SyntheticEvent<HTMLImageElement>): void {
  image.style.objectFit =
    image.naturalWidth >= image.naturalHeight * LEAST_BANNER_RATIO ? 'cover' : '';
}
