import { createServer } from 'node:http';
import sirv from 'sirv';

const BASE = '/a/b/';
const HOST_PAGE = `<!doctype html><title>Host</title><link rel="icon" href="data:,">
<body style="height: 5000px"><iframe src="${BASE}" width="800" height="600"></iframe>`;

/** Serves a build under a sub-path only, so any absolute URL in it fails. `/host` embeds it. */
export async function serve(folder) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (request.url === '/host') {
      response.setHeader('content-type', 'text/html').end(HOST_PAGE);
    } else if (request.url.startsWith(BASE)) {
      request.url = request.url.slice(BASE.length - 1);
      files(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}${BASE}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
