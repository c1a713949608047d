import * as v from 'valibot';
import type { SnapshotFrom } from 'xstate';
import { defineGame } from '../../../../engine/game';
import { isolate } from '../../../../engine/isolate';
import { msToTicks } from '../../../../engine/ticks';
import type { Shape } from '../../../../rules/janken';
import { LEVELS } from '../../levels';
import { CALLS, type Moment } from '../roundView';
import type { Side, Table } from '../table';
import { otherThan, sideOf, SIDES, versusSetup, type Verdict, type VersusResult } from './versus';
import { versusEvents, versusMachine } from './versusMachine';

type VersusMoment =
  | Exclude<Moment, { phase: 'level-end' }>
  | { phase: 'waiting' }
  | { phase: 'over'; verdict: Verdict };

/** The viewer's own seat is `player`. A watcher sees the match from seat 0. */
interface Standing {
  /** The seat of the `player`. */
  seat: number;
  /** An index into `LEVELS`, for the scenery. */
  place: number;
  names: Record<Side, string>;
  wins: Table['wins'];
  winsNeeded: number;
  pouches: Table['pouches'] | null;
  locked: Record<Side, boolean>;
  away: Record<Side, boolean>;
  /** A watcher has none. */
  selected: Shape | null;
  shake: number;
  shakeTicks: number;
  /** By the server's clock. */
  ticksUsed: number;
}

export type VersusView = VersusMoment & Standing;

export type VersusSnapshot = SnapshotFrom<typeof versusMachine>;

function seenBy<Value>(side: Side, pair: Record<Side, Value>): Record<Side, Value> {
  return { player: pair[side], opponent: pair[otherThan(side)] };
}

function momentFor(side: Side, { value, context }: VersusSnapshot): VersusMoment {
  const { verdict, picks } = context;
  if (typeof value === 'object') {
    const { choosing } = value;
    return typeof choosing === 'object'
      ? { phase: 'shake' }
      : { phase: 'countdown', call: CALLS[choosing] };
  }
  if (value === 'reveal' || value === 'outcome') {
    return { phase: value, throws: seenBy(side, picks) };
  }
  if (!verdict) return { phase: 'waiting' };
  const winner =
    verdict.winner && seenBy(side, { player: SIDES[0], opponent: SIDES[1] })[verdict.winner];
  return { phase: 'over', verdict: { ...verdict, winner } };
}

/** With null for a seat, this is what a watcher sees. */
export function versusViewFor(snapshot: VersusSnapshot, seat: number | null): VersusView {
  const { setup, seed, table, winsBefore, picks, locked, away, shake, ticksUsed } =
    snapshot.context;
  const side = sideOf(seat ?? 0);
  return {
    ...momentFor(side, snapshot),
    seat: seat ?? 0,
    place: seed % LEVELS.length,
    names: seenBy(side, { player: setup.names[0], opponent: setup.names[1] }),
    wins: seenBy(side, snapshot.value === 'reveal' ? winsBefore : table.wins),
    winsNeeded: table.winsNeeded,
    pouches: setup.hasPouches ? seenBy(side, table.pouches) : null,
    locked: seenBy(side, locked),
    away: seenBy(side, away),
    selected: seat === null ? null : picks[side],
    shake,
    shakeTicks: msToTicks(setup.shakeMs),
    ticksUsed,
  };
}

function describe({ winner, by, names, wins }: VersusResult): string {
  const nameOf = (side: Side): string => isolate(names[side === 'player' ? 0 : 1]);
  const cause = { tokens: 'The tokens ran out. ', idleness: 'Nobody was playing. ' };
  const opening = by === 'tokens' || by === 'idleness' ? cause[by] : '';
  if (!winner) return `${opening}The duel is drawn.`;
  const loser = otherThan(winner);
  if (by === 'forfeit') return `${nameOf(winner)} wins, because ${nameOf(loser)} has left.`;
  return `${opening}${nameOf(winner)} wins the duel ${wins[winner]} to ${wins[loser]}.`;
}

export const versus = defineGame({
  seats: { min: 2, max: 2 },
  setup: versusSetup,
  events: versusEvents,
  // A match lives on its server, so it has no checkpoint.
  progress: v.never(),
  machine: versusMachine,
  viewFor: versusViewFor,
  describe,
});
