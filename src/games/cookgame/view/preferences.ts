/** Small facts that belong to this browser and not to any save. */
type Flag = 'noticeRead' | 'musicOff';

export function readFlag(flag: Flag): boolean {
  try {
    return localStorage.getItem(`oddjobs:cookgame:${flag}`) === 'true';
  } catch {
    return false;
  }
}

export function writeFlag(flag: Flag, value: boolean): void {
  try {
    localStorage.setItem(`oddjobs:cookgame:${flag}`, String(value));
  } catch {
    // With storage blocked, the player is simply asked again next time.
  }
}
