import type { ReactNode } from 'react';
import { useProjection } from '../../../../shell/session/use-projection';
import { AMOUNTS, SPREADS } from '../../content/jobs/toast/spreads';
import { DISHES } from '../../content/menu/dishes';
import { REGULARS } from '../../content/menu/regulars';
import { worksOf } from '../../sim/jobs/job';
import type { ToastOrder } from '../../sim/jobs/toast/work';
import { idsOf } from '../../sim/parts/ids';
import { REGULAR_TEXTS, RIDDLES, type RiddleId } from '../../text/customers';
import { Face } from '../service/Face';
import type { KitchenSession } from '../session';

/** What a riddle comes to, in the ticket's own words. */
function meaningOf(dish: RiddleId): string {
  const [order] = worksOf<ToastOrder>({ works: DISHES[dish] }, 'toast');
  const { darkness, topping, hatesChar } = order!;
  const spread = topping ? [SPREADS[topping.spread].name, AMOUNTS[topping.amount].name] : [];
  return [darkness, ...(hatesChar ? ['no burnt bits'] : []), ...spread].join(', ');
}

/** Who they are, what their riddles mean, and what they have told you so far. */
export function Regulars({ session }: { session: KitchenSession }): ReactNode {
  const { heard, pleased } = useProjection(session, (state) => ({
    heard: state.heard,
    pleased: state.pleased,
  }));
  const met = idsOf(REGULARS)
    .map((id) => ({
      id,
      riddles: REGULARS[id].orders.map(([dish]) => dish).filter((dish) => heard.includes(dish)),
    }))
    .filter(({ riddles }) => riddles.length > 0);
  return (
    <div className="regulars">
      {met.map(({ id, riddles }) => {
        const { name, about, story } = REGULAR_TEXTS[id];
        return (
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that a gamepad can turn to it
          <article key={id} tabIndex={0} aria-label={name}>
            <header>
              <Face dish={riddles[0]!} note={0} />
              <div>
                <h3>{name}</h3>
                <p>{about}</p>
              </div>
            </header>
            <dl>
              {riddles.map((dish) => (
                <div key={dish}>
                  <dt>“{RIDDLES[dish]}”</dt>
                  <dd>{meaningOf(dish)}</dd>
                </div>
              ))}
            </dl>
            <ul>
              {story.slice(0, pleased[id] ?? 0).map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          </article>
        );
      })}
      {met.length < idsOf(REGULARS).length && (
        <p className="shell-aside">
          {met.length > 0
            ? 'There are others, who have not been in yet.'
            : 'You will meet them at the breakfast services.'}
        </p>
      )}
    </div>
  );
}
