import { useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import { languageOf, loadLanguage } from '../text/language';
import { PackContext, setPageLanguage, type PackLike } from './language';

interface Props {
  pack: PackLike;
  /** The pack has the whole page, so the shell's menus follow its language too. */
  isPage?: boolean;
  children: ReactNode;
}

/** Shows its children in a pack's language, once that has been fetched. */
export function PackScope({ pack, isPage = false, children }: Props): ReactNode {
  const language = languageOf(pack);
  const [fetched, setFetched] = useState(['en']);
  useEffect(() => {
    if (!fetched.includes(language)) {
      // A translation that can't be fetched leaves the English, which is no reason to stop a game.
      void loadLanguage(pack)
        .catch(() => {})
        .then(() => setFetched((known) => [...known, language]));
    }
  }, [pack, language, fetched]);
  useLayoutEffect(() => void (isPage && setPageLanguage(pack).catch(() => {})), [pack, isPage]);
  return fetched.includes(language) && <PackContext value={pack}>{children}</PackContext>;
}
