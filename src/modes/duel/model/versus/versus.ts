import * as v from 'valibot';
import { whole, withDefaults } from '../../../../engine/fields';
import { draw, seedRandom } from '../../../../engine/random';
import { SHAPES, type Shape, type Throws } from '../../../../rules/janken';
import { shapesIn, sizeOf, STARTING_POUCH } from '../../../../rules/pouch';
import { SHAKE_MS } from '../../../../rules/shakeTime';
import { WINS_PER_LEVEL } from '../progress';
import { shareOut } from '../shareOut';
import { openTable, score, spend, type Side, type Table } from '../table';

// The rules of a duel between two people. At the table, seat 0 is `player` and seat 1 `opponent`.

/** What the host chooses. */
export interface VersusOptions {
  shakeMs: number;
  hasPouches: boolean;
}

export interface VersusSetup extends VersusOptions {
  names: readonly [string, string];
}

const OPTIONS = { shakeMs: SHAKE_MS.default, hasPouches: false };
const optionFields = { shakeMs: whole(SHAKE_MS.min, SHAKE_MS.max), hasPouches: v.boolean() };
/** One letter may be many code units, so this bound is loose. The room's own limit is far lower. */
const name = v.pipe(v.string(), v.minLength(1), v.maxLength(2048));

export const versusOptions = withDefaults<VersusOptions>(OPTIONS, optionFields);
export const versusSetup = withDefaults<VersusSetup>(
  { ...OPTIONS, names: ['Rin', 'Kai'] },
  { ...optionFields, names: v.tuple([name, name]) },
);

export const SIDES = ['player', 'opponent'] as const;

/** Both get these tokens. An uneven pouch soon lacks a shape, which the other can count on. */
const TOKENS = [3, 2, 1];

/** This many rounds running in which neither does anything end the match. */
const MOST_IDLE_ROUNDS = 3;

/** How a match ended. A drawn one has no winner. */
export interface Verdict {
  winner: Side | null;
  by: 'wins' | 'tokens' | 'forfeit' | 'idleness';
}

export interface VersusResult extends Verdict {
  names: VersusSetup['names'];
  wins: Table['wins'];
}

export function sideOf(seat: number): Side {
  return seat === 1 ? 'opponent' : 'player';
}

export function otherThan(side: Side): Side {
  return side === 'player' ? 'opponent' : 'player';
}

/** A classic match has pouches too, but never spends from them. */
export function openingTable({ hasPouches }: VersusOptions, seed: number): Table {
  const [dealt] = draw(seedRandom(seed), (random) => shareOut(TOKENS, random));
  const pouch = hasPouches ? dealt : STARTING_POUCH;
  return openTable(pouch, pouch, WINS_PER_LEVEL);
}

export function tableAfter({ hasPouches }: VersusOptions, table: Table, throws: Throws): Table {
  return score(hasPouches ? spend(table, throws) : table, throws);
}

/** A round starts on the first shape that its player holds. */
export function openingPicks({ pouches }: Table): Throws {
  const first = (side: Side): Shape => shapesIn(pouches[side])[0] ?? SHAPES[0];
  return { player: first('player'), opponent: first('opponent') };
}

/**
 * Equal pouches run out together, and if neither has the wins needed by then, the score is level.
 */
export function verdictAt(table: Table, idleRounds: number): Verdict | null {
  const { pouches, wins, winsNeeded } = table;
  const leader = SIDES.find((side) => wins[side] > wins[otherThan(side)]) ?? null;
  if (leader && wins[leader] >= winsNeeded) return { winner: leader, by: 'wins' };
  if (sizeOf(pouches.player) === 0) return { winner: null, by: 'tokens' };
  return idleRounds >= MOST_IDLE_ROUNDS ? { winner: leader, by: 'idleness' } : null;
}
