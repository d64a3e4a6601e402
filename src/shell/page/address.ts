export function readAddress(name: 'slot' | 'watch' | 'seed' | 'harness'): string | null {
  return new URLSearchParams(location.search).get(name);
}

/** The address names what is being played, so that a reload comes back to it. */
export function writeAddress(playing: {
  slot?: string | undefined;
  watch?: string | undefined;
}): void {
  const address = new URL(location.href);
  for (const name of ['slot', 'watch'] as const) {
    const value = playing[name];
    if (value) {
      address.searchParams.set(name, value);
    } else {
      address.searchParams.delete(name);
    }
  }
  history.replaceState(history.state, '', address);
}
