import * as v from 'valibot';
import type { Trouble } from '../model/connectionMachine';
import { PROTOCOL } from '../model/protocol';
import type { Connection, Request } from './connection';
import { startPulse } from './pulse';

const LONGEST_PROBE_MS = 5000;
const health = v.object({ rooms: v.literal(true), protocol: v.number() });

/** The folder that the page came from, unless the build names a server. */
function serverAddress(): URL {
  const named: string | undefined = import.meta.env.VITE_ROOMS_URL;
  const folder = named ? named.replace(/^ws/, 'http').replace(/\/*$/, '/') : '.';
  return new URL(folder, window.location.href);
}

const unreachable = (): Trouble => (navigator.onLine ? 'gone' : 'offline');

/** Says why the server cannot be used, if it cannot. */
async function probe(): Promise<Trouble | undefined> {
  try {
    const signal = AbortSignal.timeout(LONGEST_PROBE_MS);
    const reply = await fetch(new URL('healthz', serverAddress()), { cache: 'no-store', signal });
    const said: unknown = await reply.json().catch(() => undefined);
    if (v.is(health, said)) return said.protocol === PROTOCOL ? undefined : 'version';
    // A proxy answers for a server that is down, and a static host has no such file.
    return reply.status >= 500 || signal.aborted || import.meta.env.VITE_ROOMS_URL
      ? 'gone'
      : 'static';
  } catch {
    return unreachable();
  }
}

/** Colyseus's requests cannot be cancelled, so none is made until the server is known to answer. */
async function dial(request: Request): Promise<Connection | Trouble> {
  const trouble = await probe();
  if (trouble) return trouble;
  const adapter = await import('./colyseus').catch(() => undefined);
  return adapter ? adapter.connect(serverAddress(), request) : unreachable();
}

/** All that a visit needs of the world outside the page. */
export const network = { probe, dial, startPulse, now: (): number => performance.now() };
