import type { SnapshotFrom } from 'xstate';
import { TICKS_PER_SECOND } from '../../engine/ticks';
import { countOf } from '../../modes/duel/model/match';
import type { matchMachine } from '../../modes/duel/model/matchMachine';
import { WINS_PER_LEVEL } from '../../modes/duel/model/progress';
import type { defenceMachine } from '../../modes/invaders/model/defenceMachine';
import type { SneakContext } from '../../modes/sneak/model/sneakMachine';
import { trailOf } from '../../modes/sneak/model/checkpoint';
import { ledgerOf } from '../../modes/wager/model/table';
import type { Assists } from '../../rules/assists';
import { hurt } from '../../rules/health';
import { afterDefence, afterMatch, type Journey } from './journey';

// Each `note` is asked on every tick, and returns the same journey unless there is news to save.

/** The most walking that a reload can lose. */
const TRAIL_TICKS = 2 * TICKS_PER_SECOND;

/** Coarse, so that a rack on its way down is not saved on every tick. */
const DEPTH_STEP = 8;

export function noteSneak(journey: Journey, { context }: { context: SneakContext }): Journey {
  const { run, purseAtTable, table } = context;
  const last = journey.underway?.trail;
  const purse = purseAtTable ?? run.purse;
  const isOld = last
    ? run.tick < last.tick + TRAIL_TICKS &&
      purse === last.purse &&
      run.health === last.health &&
      run.glimpses + run.alarms === last.glimpses + last.alarms &&
      run.hunt?.pings === last.hunt?.pings &&
      run.hunt?.suspects === last.hunt?.suspects
    : run.tick === 0;
  if (isOld) return journey;
  return { ...journey, ledger: ledgerOf(table), underway: { trail: trailOf({ ...run, purse }) } };
}

export function saucerWasShot({ underway }: Journey): boolean {
  return underway?.siege?.saucerShot ?? false;
}

export function noteDefence(journey: Journey, now: SnapshotFrom<typeof defenceMachine>): Journey {
  if (now.matches('ready')) return journey;
  const { health, wards, stage } = now.context;
  const { aliens } = stage.rack;
  const last = journey.underway?.siege;
  const spirits = now.matches('ending') ? 0 : aliens.length;
  const saucerShot = stage.tally.saucers > 0 || saucerWasShot(journey);
  const mean = aliens.reduce((sum, { y }) => sum + y / aliens.length, 0);
  const depth = mean - (mean % DEPTH_STEP);
  const isOld =
    last?.health === health &&
    last.wards === wards &&
    last.saucerShot === saucerShot &&
    last.spirits === spirits &&
    last.depth === depth;
  if (isOld) return journey;
  return { ...journey, underway: { siege: { health, wards, saucerShot, spirits, depth } } };
}

/** A round counts from when the hands are out, which is before the match scores it. */
export function noteMatch(journey: Journey, now: SnapshotFrom<typeof matchMachine>): Journey {
  const round = now.matches({ round: 'revealed' }) && now.children.round?.getSnapshot().context;
  if (!round) return journey;
  const rounds = [...now.context.rounds, { player: round.player, opponent: round.opponent }];
  return { ...journey, underway: { rounds } };
}

/** Ends a fight that was decided, but left before its last screen. */
export function closeDecided(journey: Journey, { harmless }: Assists): Journey {
  const { siege, rounds = [] } = journey.underway ?? {};
  if (siege && (siege.spirits === 0 || siege.health.dead)) return afterDefence(journey, siege);
  const won = countOf('win', rounds) >= WINS_PER_LEVEL;
  if (!won && countOf('loss', rounds) < WINS_PER_LEVEL) return journey;
  const health = hurt({ hp: journey.hp, dead: false }, won || harmless ? 0 : 1);
  return afterMatch(journey, { won, rounds, health });
}
