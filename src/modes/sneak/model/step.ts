import { withCue } from '../../../engine/cues';
import { isSame, type Point } from '../../../world/model/geometry';
import { coverOf, type Ground } from '../../../world/model/ground';
import { steer } from '../../../world/model/steering';
import { positionOf, tileOf } from '../../../world/model/walker';
import { enterTile, takeHit } from './effects';
import { think, type Guard } from './guard';
import { move } from './guardMoves';
import { stepHunt } from './hunt';
import { teach } from './lessons';
import { PLAIN_RULES, type Rules } from './rules';
import { coverIn, isSafe, type Run } from './run';
import { buyTea } from './teaSeller';

export function stepTicksInto(
  ground: Ground,
  { x, y }: Point,
  { pace }: Rules = PLAIN_RULES,
): number | null {
  return ground.isSolid(x, y) ? null : pace[coverOf(ground.tagAt(x, y))];
}

function movePlayer(run: Run): Run {
  const { ground, gambler, teaSeller } = run.district;
  const { walker, steering, bumped } = steer(run.player, run.steering, (tile) =>
    stepTicksInto(ground, tile, run.rules),
  );
  const wantsGambler = Boolean(bumped && gambler && isSame(bumped, gambler));
  const moved = { ...run, player: walker, steering, wantsGambler };
  if (bumped && teaSeller && isSame(bumped, teaSeller)) return buyTea(moved);
  const [from, to] = [tileOf(run.player), tileOf(walker)];
  // The first tick enters the spawn tile, so that a trigger there can speak.
  if (run.tick === 1) return enterTile(moved, to, null);
  return isSame(from, to) ? moved : enterTile(moved, to, from);
}

/** Counts the glimpse, alarm or hit that follows from a guard's change of mind. */
function react(run: Run, before: Guard, after: Guard): Run {
  if (after.mind === before.mind) return run;
  if (after.mind === 'suspicious') {
    return withCue({ ...run, glimpses: run.glimpses + 1 }, 'suspicion');
  }
  const wasCalm = ['patrol', 'curious', 'suspicious'].includes(before.mind);
  const isAlarm = wasCalm && (after.mind === 'chase' || after.mind === 'gloating');
  const alarmed = isAlarm ? withCue({ ...run, alarms: run.alarms + 1 }, 'alarm') : run;
  return after.mind === 'gloating' ? takeHit(alarmed) : alarmed;
}

function moveGuards(start: Run): Run {
  const { ground } = start.district;
  const position = positionOf(start.player);
  const cover = coverIn(start);
  let run = start;
  const guards = start.guards.map((guard) => {
    const after = think(move(guard, ground), ground, { position, cover, safe: isSafe(run) });
    run = react(run, guard, after);
    return after;
  });
  return { ...run, guards };
}

/** One tick of a run. */
export function step(run: Run): Run {
  const tick = run.tick + 1;
  const line = run.line && tick < run.line.untilTick ? run.line : null;
  const moved = movePlayer({ ...run, tick, line });
  return moved.escaped ? moved : teach(stepHunt(moveGuards(moved)));
}
