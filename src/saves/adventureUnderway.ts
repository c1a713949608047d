import * as v from 'valibot';
import { MAX_HP } from '../rules/health';
import { SHAPES } from '../rules/janken';
import { count, randomState } from '../engine/fields';

const shape = v.picklist(SHAPES);
const place = v.pipe(v.number(), v.minValue(0), v.maxValue(1000));
const tile = v.object({ x: v.pipe(place, v.integer()), y: v.pipe(place, v.integer()) });
const health = v.object({ hp: v.pipe(count, v.maxValue(MAX_HP)), dead: v.boolean() });
const random = v.pipe(randomState, v.readonly());

function listOf<Item>(item: v.GenericSchema<Item>): v.GenericSchema<readonly Item[]> {
  return v.pipe(v.array(item), v.maxLength(1000));
}

export const rounds = listOf(v.object({ player: shape, opponent: shape }));

export const ledger = v.object({ bank: v.exactOptional(count), recent: v.exactOptional(rounds) });

const guard = v.object({
  tile,
  heading: v.pipe(v.number(), v.safeInteger()),
  mind: v.picklist(['patrol', 'curious', 'suspicious', 'chase', 'gloating', 'search']),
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

const trail = v.object({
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

const siege = v.object({
  health,
  wards: count,
  saucerShot: v.boolean(),
  spirits: count,
  depth: place,
});

/** What has happened so far in a beat: on the map, in a defence or in a match. */
export const underway = v.object({
  trail: v.optional(trail),
  siege: v.optional(siege),
  rounds: v.optional(rounds),
});
