import * as v from 'valibot';
import { between, whole, withDefaults, type Schema } from '../../../engine/fields';
import type { Assists } from '../../../rules/assists';
import { COSTUMES } from '../../../rules/costumes';
import { assist, coins } from '../../../rules/fields';
import { FULL_HEALTH, MAX_HP, type Health } from '../../../rules/health';
import { DEFAULT_PRICE, type WagerSetup } from '../../wager';
import { DISTRICTS, districtWith } from '../districts';
import type { District } from './district';
import { PLAIN_GUARD, PLAIN_RULES, POINTS, type ClassicRules, type GuardBuild } from './rules';
import type { Outfit, Spoken, RunOptions } from './run';

export interface SneakSetup extends RunOptions {
  districts: readonly [District, ...District[]];
  outfit: Outfit;
  /** The gambler's setup for the first visit. The purse is the player's. */
  table?: Omit<WagerSetup, 'purse'>;
  /** An errand begins with these lines, has no menus, and ends after one attempt. */
  opening?: readonly Spoken[];
}

export type ErrandSetup = SneakSetup & Required<Pick<SneakSetup, 'opening'>>;

/** A setup as a replay stores it. A map would fill a link, so it is named by its id. */
interface ArcadeSetup extends Pick<Assists, 'harmless'> {
  districts: readonly string[];
  outfit: Outfit;
  rules: ClassicRules;
  table: { price: number };
}

export const ARCADE: ArcadeSetup = {
  districts: ['harbour', 'garden', 'tower', 'quay', 'grove', 'ramparts'],
  outfit: { health: FULL_HEALTH, purse: 0, costume: 'courier' },
  rules: PLAIN_RULES,
  table: { price: DEFAULT_PRICE },
};

const pace = whole(2, 600);
const points = whole(-100_000, 100_000);
const hp = whole(0, MAX_HP);

const rules = withDefaults<ClassicRules>(PLAIN_RULES, {
  pace: v.strictTuple([pace, pace, pace]),
  cloaked: v.boolean(),
  lanternReach: between(0, 50),
  pingTicks: whole(0, 10_000),
  earshot: between(0, 50),
  tea: withDefaults<ClassicRules['tea']>(PLAIN_RULES.tea, { price: coins, heals: hp }),
  guard: withDefaults<Pick<GuardBuild, 'pace' | 'sightRange'>>(PLAIN_GUARD, {
    pace: withDefaults<GuardBuild['pace']>(PLAIN_GUARD.pace, {
      patrol: pace,
      chase: pace,
      search: pace,
    }),
    sightRange: between(0, 12),
  }),
  points: withDefaults<typeof POINTS>(POINTS, {
    escape: points,
    second: points,
    alarm: points,
    hit: points,
    gold: points,
    unseen: points,
  }),
});

const districtId = v.picklist(DISTRICTS.map(({ id }) => id));

export const sneakSetup: Schema<SneakSetup> = v.pipe(
  withDefaults<ArcadeSetup>(ARCADE, {
    districts: v.pipe(v.array(districtId), v.nonEmpty(), v.maxLength(DISTRICTS.length)),
    outfit: withDefaults<Outfit>(ARCADE.outfit, {
      health: withDefaults<Health>(FULL_HEALTH, { hp, dead: v.boolean() }),
      purse: coins,
      costume: v.picklist(COSTUMES),
    }),
    rules,
    table: withDefaults<ArcadeSetup['table']>(ARCADE.table, { price: coins }),
    harmless: assist,
  }),
  v.transform(({ districts: [first, ...others], ...rest }): SneakSetup => ({
    ...rest,
    districts: [districtWith(first), ...others.map(districtWith)],
  })),
);
