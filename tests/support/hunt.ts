import { errand } from '../../src/modes/sneak';
import { run } from './run';
import { OUTFIT, sketchDistrict } from './sketch';
import { FOX as NAPPING_FOX } from './street/sketch';

export const FOX = { ...NAPPING_FOX, strength: 'keen', stepTicks: 9 };
export const clearingAt = (x) => ({ x: x - 3, y: -3, width: 7, height: 7 });

export function begin(district, { resume, ...terms } = {}) {
  const setup = { districts: [district], outfit: OUTFIT, opening: [], ...terms };
  const game = run(errand, { setup, seed: 0, resume });
  const { send } = game;
  const state = () => game.now().context.run;
  function walk(direction, tiles) {
    const goal = state().player.to.x + (direction === 'right' ? tiles : -tiles);
    send({ type: 'press', direction });
    game.until(() => state().player.to.x === goal);
    send({ type: 'release', direction });
    game.advance(15);
  }
  return { ...game, state, walk };
}

/** The player starts at 12, between an empty clearing at 2 and the platform at 24. */
export function hunt({ rows = [], rival = {}, ...terms } = {}) {
  const street = sketchDistrict(['............@...........X.', ...rows]);
  const district = { ...street, clearings: [clearingAt(2), clearingAt(24)] };
  return begin(district, { rival: { ...FOX, start: street.spawn, ...rival }, ...terms });
}
