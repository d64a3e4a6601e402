import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';
import { Portrait } from '../art/Portrait';
import { dismissNews, useNews } from './notices';
import './news.css';

export function NewsFeed(): ReactNode {
  const items = useNews((news) => news.items);
  return (
    <div className="news" role="log" aria-label="News">
      {items.map(({ id, kind, title, lines, speakerId }) => (
        <div key={id} className={`news-item news-${kind}`}>
          {kind === 'banner' && <span>Promoted! You are now a</span>}
          {speakerId && (
            <Portrait id={speakerId} expression={kind === 'bad' ? 'cross' : 'happy'} size={40} />
          )}
          <strong>{title}</strong>
          {lines.map((line) => (
            <p key={line}>
              {kind === 'banner' && <Sparkles aria-hidden size={16} />}
              {line}
            </p>
          ))}
          {kind === 'banner' && <Button onClick={() => dismissNews(id)}>Naturally</Button>}
        </div>
      ))}
    </div>
  );
}
