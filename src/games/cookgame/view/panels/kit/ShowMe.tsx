import { MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../../../shell/ui/Button';
import { placeName } from '../../../text/names';
import { FETE_WAYPOINT } from '../../scene/destination';
import { closePanel, useView } from '../../store';

/** Puts the world's marker on a place, and gets out of the way. */
export function ShowMe({ placeId, children }: { placeId: string; children?: string }): ReactNode {
  const show = (): void => {
    useView.setState({ waypointId: placeId });
    closePanel();
  };
  return (
    <Button
      icon={MapPin}
      aria-label={`Show the way to ${placeId === FETE_WAYPOINT ? 'the fête' : placeName(placeId)}`}
      onClick={show}
    >
      {children}
    </Button>
  );
}
