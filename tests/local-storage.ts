import { vi } from 'vitest';

/** Gives a unit test an empty `localStorage`, whose keys can be listed as a browser's can. */
export function stubLocalStorage() {
  const storage = Object.create({
    getItem: (key) => (Object.hasOwn(storage, key) ? storage[key] : null),
    setItem: (key, value) => void (storage[key] = value),
    removeItem: (key) => void delete storage[key],
  });
  vi.stubGlobal('localStorage', storage);
}
