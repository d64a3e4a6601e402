const GAME_OPEN_LOCK = 'oddjobs:game-open';

/** For a game's page: stores the site for offline play, and holds back updates while it is open. */
export function holdVersion(libraryHref: string): void {
  void register(libraryHref);
  navigator.locks
    ?.request(GAME_OPEN_LOCK, { mode: 'shared' }, () => new Promise(() => {}))
    .catch(() => {});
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
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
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
