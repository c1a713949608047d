import * as v from 'valibot';
import { trusted } from '../../../src/engine/game';
import { ARCADE } from '../../../src/modes/invaders/model/tuning';

const { rack, bombs, shots } = ARCADE;

/** Ten times the aliens, the marchers, the bombs and the shots. */
const SWARM = {
  ...ARCADE,
  rack: { ...rack, columns: 22, rows: 25, pitch: { x: 20, y: 7 }, marchers: 10 },
  bombs: { ...bombs, most: 30, every: { first: 6, perWave: 0, limit: 6 } },
  shots: { ...shots, volley: 10 },
};

const invadersScene = (tuning, changes = {}) => ({
  mode: 'invaders',
  start: { type: 'start', chord: false },
  async load() {
    const { invaders } = await import('../../../src/modes/invaders/game');
    return { game: { ...invaders, ...changes }, setup: { tuning } };
  },
  digest: ({
    arena: {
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

const sneakScene = (setupOf) => ({
  mode: 'sneak',
  start: { type: 'start', district: 0 },
  async load() {
    const { sneak } = await import('../../../src/modes/sneak/game');
    return { game: { ...sneak, setup: trusted() }, setup: await setupOf(v.parse(sneak.setup, {})) };
  },
  digest: ({ run: { tick, player, guards } }) => ({
    tick,
    player,
    guards: guards.map(({ walker }) => walker.to),
  }),
});

/** The large town, with guards in this many of its 25 harbours. */
const townScene = (guarded) =>
  sneakScene(async (arcade) => {
    const { readDistrict, TOWN_TILESET } = await import('../../../src/modes/sneak');
    const { readMap } = await import('../../../src/world/tiled/readMap');
    const { crowdedMap } = await import('../crowdedMap');
    const town = readDistrict('town', readMap('town', crowdedMap(guarded), TOWN_TILESET));
    return { ...arcade, districts: [{ ...arcade.districts[0], ...town }] };
  });

export const SCENES = {
  invaders: invadersScene(ARCADE),
  // The swarm is outside the bounds of the game's setup.
  swarm: invadersScene(SWARM, { setup: trusted() }),
  sneak: sneakScene((arcade) => arcade),
  'no guards': townScene(0),
  '8 guards': townScene(1),
  '200 guards': townScene(25),
};
