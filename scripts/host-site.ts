import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { createSiteHandler } from '../src/cli/site-handler';

const SUBPATH = '/odd/jobs';

/** The built site, unless ODDJOBS_SITE names another build. */
export const siteFolder = process.env.ODDJOBS_SITE ?? join(import.meta.dirname, '../dist/site');

/** Serves a site on a free port and under a subpath, so that an absolute address in it fails. */
export async function hostSite(folder = siteFolder) {
  const handler = createSiteHandler(folder);
  const server = createServer((request, response) => {
    if (request.url.startsWith(`${SUBPATH}/`)) {
      request.url = request.url.slice(SUBPATH.length);
      handler(request, response);
    } else {
      response.writeHead(404).end();
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${SUBPATH}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
