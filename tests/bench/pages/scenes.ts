import { ARCADE } from '../../../src/modes/invaders/model/tuning';

const { rack, bombs, shots } = ARCADE;

/** Ten times the aliens, the marchers, the bombs and the shots. */
const SWARM = {
  ...ARCADE,
  rack: { ...rack, columns: 22, rows: 25, pitch: { x: 20, y: 7 }, marchers: 10 },
  bombs: { ...bombs, most: 30, every: { first: 6, perWave: 0, limit: 6 } },
  shots: { ...shots, volley: 10 },
};

const invaders = (tuning) => ({
  mode: 'invaders',
  start: { type: 'start', chord: false },
  async load() {
    const { invadersMachine } = await import('../../../src/modes/invaders/model/invadersMachine');
    return { machine: invadersMachine, setup: { tuning } };
  },
  digest: ({
    stage: {
      tick,
      score,
      rack: { aliens },
      cannon,
      random,
    },
  }) => ({
    tick,
    score,
    aliens: aliens.length,
    x: cannon.x,
    random,
  }),
});

export const SCENES = {
  invaders: invaders(ARCADE),
  swarm: invaders(SWARM),
  sneak: {
    mode: 'sneak',
    start: { type: 'start', district: 0 },
    async load() {
      const { sneakMachine } = await import('../../../src/modes/sneak/model/sneakMachine');
      const { DISTRICTS } = await import('../../../src/modes/sneak/districts');
      const outfit = { health: { hp: 5, dead: false }, purse: 0, costume: 'courier' };
      return { machine: sneakMachine, setup: { districts: DISTRICTS, outfit } };
    },
    digest: ({ run: { tick, player, guards } }) => ({
      tick,
      player,
      guards: guards.map(({ walker }) => walker.to),
    }),
  },
};
