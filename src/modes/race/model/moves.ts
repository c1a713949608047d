import { listNames } from '../../../engine/listNames';
import { withCue } from '../../../engine/cues';
import { plural } from '../../../engine/plural';
import { distance, isSame, type Point } from '../../../world/model/geometry';
import { isolate } from '../../../engine/isolate';
import { formatTile, ORIGIN, tell, type Meadow, type Watcher } from './meadow';
import type { Racer } from './racer';

/** A racer has entered a new block. */
export interface Move {
  racer: Racer;
  to: Point;
}

const MOVES_PER_LOG_LINE = 20;

function record(meadow: Meadow, { racer, to }: Move): Meadow {
  const moves = meadow.moves + 1;
  const counted = { ...meadow, moves };
  const heard = racer.seeker ? counted : withCue(counted, 'step');
  if (moves % MOVES_PER_LOG_LINE !== 0) return heard;
  const blocks = Math.round(distance(meadow.world.scenery?.camp ?? ORIGIN, to));
  const place = blocks === 0 ? 'at the flag' : `${plural(blocks, 'block')} from the flag`;
  return tell(heard, 'moves', `${moves} moves. ${isolate(racer.name)} is ${place}.`);
}

function notify(meadow: Meadow, watcher: Watcher, moves: readonly Move[]): Meadow {
  const arrivals = moves.filter(({ to }) => isSame(to, watcher.tile)).map(({ racer }) => racer);
  if (arrivals.length === 0) return meadow;
  const names = listNames(arrivals.map(({ name }) => name));
  if (watcher.purpose === 'goal') {
    const verb = arrivals.length > 1 ? 'share the win' : 'wins the round';
    const winners = arrivals.map(({ seat }) => seat);
    return tell({ ...meadow, winners }, 'news', `${names} found the spot and ${verb}!`);
  }
  const watchers = meadow.watchers.filter((other) => other !== watcher);
  const news = `${names} reached ${formatTile(watcher.tile)}.`;
  return withCue(tell({ ...meadow, watchers }, 'news', news), 'coin');
}

/** Watchers hear one tick's moves together, so seat order never settles a tie. */
export function announceMoves(meadow: Meadow, moves: readonly Move[]): Meadow {
  const recorded = moves.reduce(record, meadow);
  return meadow.watchers.reduce((next, watcher) => notify(next, watcher, moves), recorded);
}
