import { existsSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

/** Serves a built site as a static host would. */
export function createSiteHandler(folder: string): RequestListener {
  // Reading the disk on each request lets a rebuild show without a restart.
  const serveFile = sirv(folder, { dev: true, etag: true });
  return (request, response) => {
    const [, path, query = ''] = /^((?:\/[\w-]+)+)(\?.*)?$/.exec(request.url ?? '') ?? [];
    // A page's relative addresses work only from its folder, with the closing slash.
    if (path && existsSync(join(folder, path, 'index.html'))) {
      response.writeHead(302, { location: `${path}/${query}` }).end();
    } else {
      serveFile(request, response, () => void response.writeHead(404).end('Not found'));
    }
  };
}
