import * as v from 'valibot';
import { between, count, listOf, randomState, whole } from '../../../engine/fields';
import { health } from '../../../rules/fields';

// The title page loads this file with the adventure's save, so it imports no rules.

const place = between(0, 1000);
const tile = v.object({ x: whole(0, 1000), y: whole(0, 1000) });
const random = v.pipe(randomState, v.readonly());

const guard = v.object({
  tile,
  heading: v.pipe(v.number(), v.safeInteger()),
  mind: v.picklist(['patrol', 'curious', 'suspicious', 'chase', 'gloating', 'search']),
  // This is zero on patrol, because JSON cannot hold a patrol's endless timer.
  ticksLeft: count,
  lastSeen: v.object({ x: place, y: place }),
  stop: count,
  waitLeft: count,
});

const hunt = v.object({
  suspects: listOf(tile),
  revealed: v.boolean(),
  rivalFirst: v.boolean(),
  pings: listOf(
    v.object({ warmth: v.picklist(['warmer', 'colder', 'same']), from: tile, tile, tick: count }),
  ),
  rival: v.object({
    tile,
    waitTicks: count,
    restTicks: count,
    suspects: listOf(tile),
    target: v.nullable(tile),
    pingedAt: tile,
    random,
  }),
});

/** All that has changed on the map since an attempt began. It is exact to the nearest tile. */
export const errandProgress = v.object({
  tick: count,
  safeUntilTick: count,
  purse: count,
  glimpses: count,
  alarms: count,
  hits: count,
  hpLost: count,
  charms: count,
  tile,
  health,
  random,
  spentTriggers: listOf(count),
  pickupsLeft: listOf(count),
  lessonsLeft: listOf(v.string()),
  guards: listOf(guard),
  hunt: v.nullable(hunt),
});
