import { parseArgs } from 'node:util';

const DEFAULTS = { port: '6464', host: '127.0.0.1' };
const LAST_PORT = 65_535;
const FLAGS = {
  port: { type: 'string', short: 'p' },
  host: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
};

export const HELP = `Usage: hexhand [--port <number>] [--host <address>]

Serves Hexhand to your browser until you press Ctrl+C.

  -p, --port <number>   The port, or 0 for any free one (default ${DEFAULTS.port})
      --host <address>  The address to listen on (default ${DEFAULTS.host}, this computer only)
  -h, --help            Show this help
  -v, --version         Show the version

The browser keeps separate saves for each address and port.`;

function problemWith({ kind, name, rawName, value }) {
  if (kind === 'positional') return `Unexpected argument "${value}".`;
  if (kind !== 'option') return undefined;
  if (!Object.hasOwn(FLAGS, name)) return `Unknown option ${rawName}.`;
  if (FLAGS[name].type === 'boolean') {
    return value === undefined ? undefined : `${rawName} takes no value.`;
  }
  // To Node an empty host means every network, which must never happen by accident.
  const isMissing = !value?.trim() || value.startsWith('--');
  return isMissing ? `${rawName} needs a value, as in --${name} ${DEFAULTS[name]}.` : undefined;
}

/** The command's options, or `{ problem }`. */
export function readOptions(args) {
  // Strict parsing would refuse the same mistakes, in words meant for programmers.
  const { values, tokens } = parseArgs({ args, options: FLAGS, strict: false, tokens: true });
  const problem = tokens.map(problemWith).find(Boolean);
  if (problem) return { problem };

  const { port, host, help = false, version = false } = { ...DEFAULTS, ...values };
  if (!/^\d+$/.test(port) || Number(port) > LAST_PORT) {
    return { problem: `The port must be a whole number from 0 to ${LAST_PORT}, not "${port}".` };
  }
  if (/\/|^[^:]*:\d+$/.test(host)) {
    return { problem: `The host must be a bare address, as in ${DEFAULTS.host}, not "${host}".` };
  }
  return { port: Number(port), host: host.replace(/^\[(.+)\]$/, '$1'), help, version };
}
