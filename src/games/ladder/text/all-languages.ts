import ar from '../content/messages/ar.json';
import de from '../content/messages/de.json';
import es from '../content/messages/es.json';
import fr from '../content/messages/fr.json';
import ja from '../content/messages/ja.json';
import pt from '../content/messages/pt.json';
import ru from '../content/messages/ru.json';
import zh from '../content/messages/zh.json';
import { addLanguage } from './language';

/** For the package's export, whose calls can't wait for a language to load. */
export function addAllLanguages(): void {
  Object.entries({ ar, de, es, fr, ja, pt, ru, zh }).forEach(([language, lines]) =>
    addLanguage(language, lines),
  );
}
