import { withCue } from '../../../engine/cues';
import { draw } from '../../../engine/random';
import { isSame, type Point } from '../../../world/model/geometry';
import { makePlatform } from '../../../world/model/platform';
import { tileOf } from '../../../world/model/walker';
import { HELP, type Order } from './chat';
import { isolate } from '../../../engine/isolate';
import { formatTile, goalOf, tell, type Meadow } from './meadow';
import type { Racer } from './racer';
import { locationBelow, tileInRange } from './round';

const MOST_PADS = 16;
const MOST_WATCHES = 8;

function refuse(meadow: Meadow, reason: string): Meadow {
  return withCue(tell(meadow, 'error', reason), 'dud');
}

function layPad(meadow: Meadow, caller: Racer, near: boolean): Meadow {
  const pads = meadow.world.platforms.length - (goalOf(meadow) ? 1 : 0);
  if (pads >= MOST_PADS) {
    return refuse(meadow, `The meadow holds ${MOST_PADS} pads. A new round clears them.`);
  }
  const here = tileOf(caller.walker);
  const [middle, random] = draw(meadow.random, (roll) =>
    near ? tileInRange(here, meadow.tuning.ranges.near, roll) : here,
  );
  const world = makePlatform(meadow.world, locationBelow(middle));
  const news = `${isolate(caller.name)} laid a pad at ${formatTile(middle)}.`;
  const laid = { ...meadow, world, edition: meadow.edition + 1, random };
  return withCue(tell(laid, 'news', news), 'result');
}

function watch(meadow: Meadow, tile: Point): Meadow {
  const others = meadow.watchers.filter((one) => one.purpose === 'goal' || !isSame(one.tile, tile));
  const announcers = others.filter(({ purpose }) => purpose === 'announce');
  const dropped = announcers.length >= MOST_WATCHES ? announcers[0] : undefined;
  const watchers = others.filter((one) => one !== dropped);
  const note = dropped ? `, and no longer ${formatTile(dropped.tile)}` : '';
  const watching: Meadow = { ...meadow, watchers: [...watchers, { purpose: 'announce', tile }] };
  return withCue(tell(watching, 'news', `Watching ${formatTile(tile)}${note}.`), 'select');
}

/** Carries out a line of chat. `/startgame` is left to the machine. */
export function obey(meadow: Meadow, caller: Racer, order: Order): Meadow {
  const name = isolate(caller.name);
  switch (order.do) {
    case 'say':
      return withCue(tell(meadow, 'chat', `${name}: ${isolate(order.text)}`), 'select');
    case 'hello':
      return withCue(tell(meadow, 'chat', `Hello, everyone, from ${name}!`), 'heal');
    case 'help':
      return HELP.reduce((next, line) => tell(next, 'help', line), withCue(meadow, 'select'));
    case 'pad':
      return layPad(meadow, caller, order.near);
    case 'watch':
      return watch(meadow, order.tile);
    case 'refuse':
      return refuse(meadow, order.reason);
    case 'startgame':
    case 'nothing':
      return meadow;
  }
}
