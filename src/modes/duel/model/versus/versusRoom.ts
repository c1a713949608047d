import type { ReplayRules } from '../../../../launcher/replayRules';
import type { RoomRules } from '../../../../launcher/roomRules';
import { SIDES, versusOptions, type VersusOptions } from './versus';
import { versus, versusViewFor, type VersusView } from './versusGame';
import type { VersusEvent, versusMachine } from './versusMachine';

export const versusReplay: ReplayRules<typeof versusMachine, VersusEvent> = {
  outcome: ({ status, output, context: { table } }) =>
    status === 'done'
      ? versus.describe(output).slice(0, -1)
      : `unfinished at ${table.wins.player} to ${table.wins.opponent}`,
};

export const versusRoom: RoomRules<typeof versusMachine, VersusEvent, VersusView, VersusOptions> = {
  game: versus,
  mode: 'versus',
  replay: versusReplay,
  options: versusOptions,
  whyNotYet: (people) => (people < 2 ? 'A duel takes two people.' : undefined),
  // The seed deals only what both see: the pouches and the scenery.
  open: (names, options, secret) => ({ setup: { ...options, names }, seed: secret(), events: [] }),
  whoMay: (event) => ('shake' in event ? 'player' : 'nobody'),
  viewFor: versusViewFor,
  away: { gone: { type: 'gone' }, back: { type: 'back' } },
  abandon: { type: 'abandon' },
  winners: ({ output }) => output && (output.winner ? [SIDES.indexOf(output.winner)] : []),
};
