import { isObstacle, surfaceAt } from '../../../world/model/blocks';
import { isSame } from '../../../world/model/geometry';
import { steer } from '../../../world/model/steering';
import { isMidStep, tileOf } from '../../../world/model/walker';
import { takeTurn } from './bot';
import { goalOf, litFrom, racerIn, withCue, withRacer, type Meadow } from './meadow';
import { announceMoves, type Move } from './moves';
import { canPing, extendPath, pingFrom, press, release, type Racer } from './racer';

export const MOST_MARKS = 12;

/** A bot taps the same keys as a person. */
function playBot(meadow: Meadow, racer: Racer): Racer {
  const goal = goalOf(meadow);
  if (!racer.seeker || !goal || isMidStep(racer.walker)) return racer;
  const here = tileOf(racer.walker);
  const mayPing = canPing(racer, meadow.tick, meadow.tuning.pingTicks);
  const turn = takeTurn(racer.seeker, {
    here,
    lit: () => litFrom(meadow, here),
    ping: mayPing ? () => pingFrom(racer, goal, meadow.tick) : null,
  });
  const decided = { ...racer, seeker: turn.seeker, ping: turn.ping ?? racer.ping };
  return turn.step ? release(press(decided, turn.step), turn.step) : decided;
}

function walk({ world, tuning }: Meadow, racer: Racer): Racer {
  const { walker, steering } = steer(racer.walker, racer.steering, (tile) =>
    isObstacle(surfaceAt(world, tile)) ? null : tuning.stepTicks,
  );
  return { ...racer, walker, steering };
}

/** One tick of the meadow. */
export function step(before: Meadow): Meadow {
  const meadow = { ...before, tick: before.tick + 1 };
  const moves: Move[] = [];
  const racers = meadow.racers.map((old) => {
    const racer = walk(meadow, playBot(meadow, old));
    const [from, to] = [tileOf(old.walker), tileOf(racer.walker)];
    if (isSame(from, to)) return racer;
    moves.push({ racer, to });
    return { ...racer, path: extendPath(racer.path, to) };
  });
  return announceMoves({ ...meadow, racers }, moves);
}

/** A person's ping. Too soon, or with no goal, it only clicks. */
export function ping(meadow: Meadow, seat: number): Meadow {
  const [racer, goal] = [racerIn(meadow, seat), goalOf(meadow)];
  if (!racer || !goal || !canPing(racer, meadow.tick, meadow.tuning.pingTicks)) {
    return withCue(meadow, 'dud');
  }
  const answer = pingFrom(racer, goal, meadow.tick);
  const pinged = withRacer(meadow, seat, (old) => ({ ...old, ping: answer }));
  const mark = { ...answer, seat, id: (meadow.marks.at(-1)?.id ?? 0) + 1 };
  const marks = [...meadow.marks.slice(1 - MOST_MARKS), mark];
  return withCue({ ...pinged, marks }, answer.warmth === 'same' ? 'draw' : answer.warmth);
}
