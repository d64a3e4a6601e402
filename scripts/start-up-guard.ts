import type { Plugin } from 'vite';
import { guardStartUp } from '../src/shell/page/start-up-guard.ts';

/** Puts the guard first in every page, where it runs even if no other script arrives or parses. */
export const startUpGuard: Plugin = {
  name: 'start-up-guard',
  transformIndexHtml: () => [{ tag: 'script', children: `(${guardStartUp})()`, injectTo: 'head' }],
};
