import type { ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';
import { LANDS, PORTAL_SITE } from '../../content/lands';
import { LAND_LOOKS } from '../art/lands';
import { goTo, goToLand } from '../camera/travel';
import { useDesk } from '../desk';
import { Sign } from '../parts/Sign';

export function SandboxGuide(): ReactNode {
  const desk = useDesk();
  return (
    <>
      <p className="goal-hint">
        Everything is free, and each land has a line at work. Go and take one apart.
      </p>
      <div className="sandbox-lands">
        {LANDS.all.map(({ id, name }) => (
          <Button key={id} onClick={() => goToLand(desk, id)}>
            <Sign name={LAND_LOOKS[id].emblem} size={18} />
            {name}
          </Button>
        ))}
        <Button onClick={() => goTo(desk, PORTAL_SITE)}>
          <Sign name="magic-portal" size={18} />
          Portal
        </Button>
      </div>
    </>
  );
}
