import type { DefenceProgress } from './defenceProgress';
import { ARCADE, type Ramp, type Tuning } from './tuning';

export interface DefenceOdds {
  difficulty: 0 | 1 | 2;
  /** At most `MOST_EXTRA_INVADERS`. */
  extraInvaders?: number;
  /** At most `MOST_SHIELDS`. */
  shields?: number;
  volley?: 1 | 2;
}

const COLUMNS = 12;
/** Two rows, which is all the room there is between the saucer and the shields. */
const MOST_EXTRA_INVADERS = 2 * COLUMNS;
const MOST_SHIELDS = 4;

// Bombs grow more frequent rather than faster: beyond 3 units a tick, a slow player cannot dodge.
const DIFFICULTIES = [
  { drop: 17, mostBombs: 4, bombEvery: 40, bombSpeed: 2.5, period: 110 },
  { drop: 18, mostBombs: 5, bombEvery: 29, bombSpeed: 2.8, period: 100 },
  { drop: 18, mostBombs: 7, bombEvery: 19, bombSpeed: 3, period: 90 },
] as const;

const steady = (value: number): Ramp => ({ first: value, perWave: 0, limit: value });
const upTo = (most: number, count: number): number =>
  Math.max(0, Math.min(most, Math.round(count) || 0));

/** A wave of about a minute. It all stays below the HUD, which has the top 80 units. */
export function defenceTuning(odds: DefenceOdds): Tuning {
  const { difficulty, extraInvaders = 0, shields = 3, volley = 1 } = odds;
  const { drop, mostBombs, bombEvery, bombSpeed, period } = DIFFICULTIES[difficulty];
  const extras = upTo(MOST_EXTRA_INVADERS, extraInvaders);
  // Extras push the front line down, so their bombs come thicker but slower, to be seen in time.
  const slowing = 1 - Math.ceil(extras / COLUMNS) / 8;
  return {
    ...ARCADE,
    rack: {
      ...ARCADE.rack,
      columns: COLUMNS,
      rows: 4,
      extras,
      pitch: { x: 38, y: 28 },
      top: steady(124),
      stride: steady(5),
      drop,
    },
    bombs: {
      most: mostBombs + Math.ceil(extras / 4),
      every: steady(bombEvery * (1 - extras / 80)),
      speed: steady(bombSpeed * slowing),
    },
    board: { ...ARCADE.board, period: steady(period), relight: 56 },
    cannon: { ...ARCADE.cannon, extraAt: null },
    // Shields are a reward here, and ones that stopped the player's shots would cost more HP than they save.
    shots: { ...ARCADE.shots, volley, passShields: true },
    saucer: { every: 660, speed: 1.6, leastAliens: 1, lane: 96, unique: true },
    shields: upTo(MOST_SHIELDS, shields),
  };
}

/** The wave after a resume: the spirits that were left close ranks, as low as they had come. */
export function restOfWave(
  tuning: Tuning,
  { spirits, depth, saucerShot }: DefenceProgress,
): Tuning {
  const { rack, saucer } = tuning;
  const left = Math.min(spirits, rack.columns * rack.rows + (rack.extras ?? 0));
  const columns = Math.min(rack.columns, left);
  const lines = Math.ceil(left / columns);
  const rows = Math.min(rack.rows, Math.floor(left / columns));
  const top = Math.max(rack.top.first, depth - ((lines - 1) * rack.pitch.y) / 2);
  return {
    ...tuning,
    rack: { ...rack, columns, rows, extras: left - columns * rows, top: steady(top) },
    saucer: saucerShot ? { ...saucer, leastAliens: Infinity } : saucer,
  };
}
