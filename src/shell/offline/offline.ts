const GAME_OPEN_LOCK = 'oddjobs:game-open';

/** For a game's page: stores the site for offline play, and holds back updates while it is open. */
export function holdVersion(libraryHref: string): void {
  void register(libraryHref);
  const hold = (): void => {
    // A page in the back/forward cache must hold nothing: Safari would keep it for good.
    const hidden = new Promise((resolve) =>
      window.addEventListener('pagehide', resolve, { once: true }),
    );
    navigator.locks?.request(GAME_OPEN_LOCK, { mode: 'shared' }, () => hidden).catch(() => {});
  };
  hold();
  window.addEventListener('pageshow', ({ persisted }) => persisted && hold());
}

/** Tells, when asked later, whether the site has moved to another version since now. */
export function watchVersion(): () => boolean {
  const before = navigator.serviceWorker?.controller;
  return () => Boolean(before) && navigator.serviceWorker.controller !== before;
}

/**
 * For the library: stores the site for offline play, and moves to a new version once no game is
 * open, since that game may yet ask for a file that only its own version has.
 */
export async function updateWhenIdle(): Promise<void> {
  const registration = await register('./');
  if (!registration?.active) {
    return;
  }
  const update = async (): Promise<void> => {
    if (registration.waiting) {
      await untilNoGameIsOpen();
      registration.waiting?.postMessage({ type: 'SKIP_WAITING' });
    }
  };
  const followInstall = (): void =>
    registration.installing?.addEventListener('statechange', update);
  // The very first worker takes over too, but brings nothing new.
  if (navigator.serviceWorker.controller) {
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  }
  registration.addEventListener('updatefound', followInstall);
  followInstall();
  await update();
}

async function untilNoGameIsOpen(): Promise<void> {
  // A game opened during the wait queues behind this request, so it shows as pending, not held.
  const anotherOpened = await navigator.locks.request(GAME_OPEN_LOCK, async () => {
    const { pending = [] } = await navigator.locks.query();
    return pending.some(({ name, mode }) => name === GAME_OPEN_LOCK && mode === 'shared');
  });
  if (anotherOpened) {
    await untilNoGameIsOpen();
  }
}

async function register(libraryHref: string): Promise<ServiceWorkerRegistration | undefined> {
  try {
    return import.meta.env.PROD
      ? await navigator.serviceWorker.register(`${libraryHref}sw.js`)
      : undefined;
  } catch {
    // Plain-HTTP hosts and some private windows have no service workers. The site works online.
    return undefined;
  }
}
