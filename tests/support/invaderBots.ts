import { draw, seedRandom } from '../../src/engine/random';
import { frontLine } from '../../src/modes/invaders/model/alien';
import { SQUARES } from '../../src/modes/invaders/model/board';
import { CANNON_Y, MUZZLE_Y } from '../../src/modes/invaders/model/cannon';

// A bot is called once a tick with the arena, and returns the events that keys would send.

/** The reaction time is 300 ms. */
const REACTION = 18;
/** The time between one key and the next. */
const KEY_TICKS = 10;

function dice(seed) {
  let state = seedRandom(seed);
  return () => {
    const [value, next] = draw(state, (random) => random());
    state = next;
    return value;
  };
}

function arrowKeys() {
  let held = null;
  return (side) => {
    if (side === held) return [];
    const events = [held && { type: 'release', side: held }, side && { type: 'press', side }];
    held = side;
    return events.filter(Boolean);
  };
}

/** Where to stand to hit the lowest near alien, allowing for its march. */
function aimAt({ rack, shields, tuning }, x) {
  const pace = (rack.stride * tuning.rack.marchers) / rack.aliens.length;
  const spots = frontLine(rack).map((alien) => {
    const lead = pace * (REACTION + (MUZZLE_Y - alien.y) / tuning.shots.speed);
    const spot = Math.max(24, Math.min(616, alien.x + lead));
    const isCovered = shields.some(({ scraps }) =>
      scraps.some((one) => Math.abs(one.x - spot) < 5),
    );
    const coverCost = tuning.shots.passShields ? -60 : 60;
    return { spot, cost: Math.abs(spot - x) - alien.y + (isCovered ? coverCost : 0) };
  });
  return spots.sort((a, b) => a.cost - b.cost)[0]?.spot ?? x;
}

/** Where a shot would meet the saucer, if that is within the cannon's reach. */
function aimAtSaucer({ saucer, tuning }) {
  if (!saucer) return null;
  const spot = saucer.x + saucer.speed * (REACTION + (MUZZLE_Y - saucer.y) / tuning.shots.speed);
  return spot > 24 && spot < 616 ? spot : null;
}

function steer(seen, x, huntsSaucer) {
  const { speed } = seen.tuning.cannon;
  const goal = (huntsSaucer ? aimAtSaucer(seen) : null) ?? aimAt(seen, x);
  const isHit = (way) =>
    seen.bombs.some((bomb) => {
      const ticks = (CANNON_Y - 15 - bomb.y) / bomb.speed - REACTION;
      if (ticks > 30 || ticks < -30 / bomb.speed) return false;
      const there = Math.max(24, Math.min(616, x + way * speed * Math.max(1, Math.min(ticks, 12))));
      return Math.abs(there - bomb.x) < 24;
    });
  const wanted = Math.abs(goal - x) < speed ? 0 : Math.sign(goal - x);
  const way = [wanted, 0, x < 320 ? 1 : -1, x < 320 ? -1 : 1].find((one) => !isHit(one)) ?? wanted;
  return ['left', null, 'right'][way + 1];
}

/** Sees the sky and the board 300 ms late, knows where its own cannon is, and sometimes slips. */
export function boardReader(seed, slips = 0.04, huntsSaucer = false) {
  const random = dice(seed);
  const arrows = arrowKeys();
  const sights = [];
  const pressedAt = new Map();
  let now = 0;
  let freeAt = 0;

  return (arena) => {
    now += 1;
    sights.push(arena);
    if (sights.length <= REACTION) return [];
    const seen = sights.shift();
    const events = arrows(steer(seen, arena.cannon.x, huntsSaucer));

    const isFresh = (square) => now - (pressedAt.get(square) ?? -Infinity) > REACTION;
    const square = seen.board.lit.find(isFresh);
    if (!square || now < freeAt || seen.tick + REACTION < seen.cannon.jammedUntil) return events;
    pressedAt.set(square, now);
    freeAt = now + KEY_TICKS;
    return [...events, { type: 'square', square: random() < slips ? (square % 6) + 1 : square }];
  };
}

/** Steers as well as the reader does, but presses any of the six keys, every `gap` ticks. */
export function masher(seed, gap = KEY_TICKS, huntsSaucer = false) {
  const random = dice(seed);
  const reader = boardReader(seed, 0, huntsSaucer);
  let now = 0;
  return (arena) => {
    now += 1;
    const events = reader(arena).filter(({ type }) => type !== 'square');
    if (now % gap !== 0) return events;
    return [...events, { type: 'square', square: SQUARES[Math.floor(random() * 6)] }];
  };
}

const DEFENDERS = {
  reader: (seed) => boardReader(seed, undefined, true),
  masher: (seed) => masher(seed, undefined, true),
};

/** The defender is called once a tick with a seat. It begins the defence, and hunts the saucer. */
export function createDefender(kind: keyof typeof DEFENDERS, seed: number) {
  const bot = DEFENDERS[kind](seed);
  return ({ view, send }): void => {
    const { phase, arena } = view.get();
    if (phase === 'over') return;
    for (const event of phase === 'ready' ? [{ type: 'start' }] : bot(arena)) send(event);
  };
}

/** Plays a started game until `done` or its end, and returns the arena. */
export function playOut(game, bot, done = () => false) {
  for (let ticks = 0; ticks < 60 * 60 * 60; ticks += 1) {
    const { phase, arena } = game.view();
    if (phase === 'over' || done(arena)) return arena;
    for (const event of bot(arena)) game.send(event);
    game.advance();
  }
  throw new Error('The game is still going after an hour');
}
