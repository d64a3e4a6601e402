import type { DeepReadonly } from '../../../../../core/deep-readonly';
import type { GameText } from '../../../../../core/game-text';
import type { Draft, DraftRejection } from './draft';

export const draftText: GameText<DeepReadonly<Draft>, DraftRejection> = {
  explain(rejection) {
    switch (rejection.code) {
      case 'no-file':
        return `There is no file called ${rejection.name}.`;
      case 'last-file':
        return 'A pack needs at least one file.';
      case 'odd-name':
        return 'Begin with a letter or digit, and use only those, spaces and - _ . /';
      case 'unread-name':
        return `A file called ${rejection.name} would not be read as part of a pack.`;
      case 'taken-name':
        return `There is already a file called ${rejection.name}.`;
    }
  },
  summarize({ files }) {
    // A draft need not parse, so its title is found by eye.
    const titles = files.map(({ text }) => /^title: *['"]?(.+?)['"]? *$/m.exec(text)?.[1]);
    return { headline: titles.find(Boolean) ?? 'Untitled' };
  },
};
