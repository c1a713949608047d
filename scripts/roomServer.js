import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, runnerImport } from 'vite';

const ROOT = join(import.meta.dirname, '..');
const SOURCE = join(ROOT, 'src/server/index.ts');
/** This is outside `dist`, because all of that folder is served to the public. */
const BUILT = join(ROOT, 'dist-server');

/** Colyseus starts PM2's monitor wherever it finds it, as in a checkout, and does without otherwise. */
const withoutMonitor = {
  name: 'without-monitor',
  enforce: 'pre',
  resolveId: (id) => (id === '@pm2/io' ? '\0no-monitor' : undefined),
  load: (id) => (id === '\0no-monitor' ? 'export default { metric() {} }' : undefined),
};

/** Bundles the server with its libraries, so that the package needs none of them installed. */
export function buildServer({ write = true } = {}) {
  return build({
    configFile: false,
    root: ROOT,
    logLevel: 'warn',
    publicDir: false,
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: [withoutMonitor],
    ssr: { noExternal: true },
    build: {
      ssr: SOURCE,
      outDir: BUILT,
      write,
      emptyOutDir: true,
      target: 'node20',
      license: { fileName: 'licenses.txt' },
      rolldownOptions: {
        // The libraries try for each of these, and do without.
        external: ['msgpackr-extract', 'bufferutil', 'utf-8-validate'],
        output: { codeSplitting: false },
      },
    },
  });
}

const loadBuilt = () => import(pathToFileURL(join(BUILT, 'index.js')).href);

/** Offers rooms on Vite's own port. Returns a function that opens them afresh. */
function offerRooms(server, load) {
  const { httpServer, config } = server;
  let opening;

  async function open(previous) {
    await (await previous)?.close();
    try {
      const { openRooms, invitation } = await load();
      if (!previous) invitation(httpServer.address()).forEach((line) => config.logger.info(line));
      return await openRooms();
    } catch (error) {
      config.logger.error(`The rooms could not be opened: ${error.message}`);
      return undefined;
    }
  }
  const reopen = () => void (opening = open(opening));

  httpServer.once('listening', reopen);
  httpServer.on('upgrade', async (request, stream, head) => {
    // Hot reload has its own listener, and names a protocol.
    if (request.headers['sec-websocket-protocol']?.startsWith('vite-')) return;
    stream.on('error', () => {});
    if (!(await opening)?.upgrade(request, stream, head)) stream.destroy();
  });
  server.middlewares.use(async (request, response, next) => {
    if (!(await opening)?.request(request, response)) next();
  });
  // Vite's own `close` cuts every socket, so the rooms are closed first and tell their players why.
  const close = server.close.bind(server);
  const closeRooms = async () => (await opening)?.close();
  server.close = () => closeRooms().then(close);
  const interrupt = () =>
    closeRooms().then(() => process.off('SIGINT', interrupt).kill(process.pid, 'SIGINT'));
  process.on('SIGINT', interrupt);
  httpServer.once('close', () => process.off('SIGINT', interrupt));
  return reopen;
}

/** Builds the server beside the game, and runs it under `vite` and `vite preview`. */
export function roomServer() {
  return {
    name: 'room-server',
    async writeBundle() {
      await buildServer();
    },
    configurePreviewServer: (server) => void offerRooms(server, loadBuilt),
    configureServer(server) {
      if (!server.httpServer) return;
      let files = [];
      const reopen = offerRooms(server, async () => {
        const { module, dependencies } = await runnerImport(SOURCE, { logLevel: 'error' });
        files = [SOURCE, ...dependencies];
        return module;
      });
      // The page reloads with new rules, and the server must play by the same ones.
      server.watcher.on('change', (file) => files.includes(file) && reopen());
    },
  };
}
