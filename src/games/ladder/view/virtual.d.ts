/** Modules that scripts/ladder/assets.ts makes at build time. */

declare module 'virtual:ladder-packs' {
  export const bundledPacks: (import('../text/cover').Cover & {
    readJson(): Promise<string>;
  })[];
}

declare module 'virtual:ladder-portraits' {
  export function readPart(name: string): Promise<string>;
}

declare module 'virtual:ladder-template' {
  export function readTemplate(): Promise<string>;
}
