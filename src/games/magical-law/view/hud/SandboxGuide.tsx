import type { ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';
import { LANDS, PORTAL_SITE } from '../../content/lands';
import { LAND_LOOKS } from '../art/lands';
import { goTo, goToLand } from '../camera/travel';
import { useGame } from '../game-view';
import { Icon } from '../parts/Icon';

export function SandboxGuide(): ReactNode {
  const game = useGame();
  return (
    <>
      <p className="goal-hint">
        Everything is free, and each land has a line at work. Go and take one apart.
      </p>
      <div className="sandbox-lands">
        {LANDS.all.map(({ id, name }) => (
          <Button key={id} onClick={() => goToLand(game, id)}>
            <Icon name={LAND_LOOKS[id].emblem} size={18} />
            {name}
          </Button>
        ))}
        <Button onClick={() => goTo(game, PORTAL_SITE)}>
          <Icon name="magic-portal" size={18} />
          Portal
        </Button>
      </div>
    </>
  );
}
