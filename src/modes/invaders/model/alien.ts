import { FIELD, MIDDLE, type Size } from './field';
import { rampAt, type Tuning } from './tuning';

export const ALIEN: Size = { width: 28, height: 24 };

/** The kinds of alien, from the top of the rack (the grid of aliens) to the bottom. */
const RANKS = ['kite', 'mask', 'mask', 'brolly', 'brolly'] as const;
export type AlienKind = (typeof RANKS)[number];

export interface Alien {
  id: number;
  kind: AlienKind;
  column: number;
  x: number;
  y: number;
  /** Changes with every move. */
  pose: 'a' | 'b';
}

export interface Rack {
  /** The living aliens, in marching order: from the bottom row up. */
  aliens: readonly Alien[];
  /** Whose turn it is to move. */
  turn: number;
  /** Signed: positive is to the right. */
  stride: number;
  dropping: boolean;
  /** How many times the whole rack has moved. */
  sweeps: number;
}

export function formRack({ rack }: Tuning, wave: number): Rack {
  const { rows, columns, pitch } = rack;
  const aliens = Array.from({ length: rows * columns }, (_, id): Alien => {
    const row = rows - 1 - Math.floor(id / columns);
    const column = id % columns;
    return {
      id,
      kind: RANKS[Math.floor((row * RANKS.length) / rows)] ?? 'brolly',
      column,
      x: MIDDLE + (column - (columns - 1) / 2) * pitch.x,
      y: rampAt(rack.top, wave) + row * pitch.y,
      pose: 'a',
    };
  });
  return { aliens, turn: 0, stride: rampAt(rack.stride, wave), dropping: false, sweeps: 0 };
}

function startSweep(rack: Rack): Rack {
  const wouldCross = ({ x }: Alien): boolean =>
    x + rack.stride - ALIEN.width / 2 < FIELD.left ||
    x + rack.stride + ALIEN.width / 2 > FIELD.right;
  const dropping = !rack.dropping && rack.aliens.some(wouldCross);
  const stride = dropping ? -rack.stride : rack.stride;
  return { ...rack, turn: 0, stride, dropping, sweeps: rack.sweeps + 1 };
}

/** One tick of the march. Aliens move in turn, so the rack ripples, and quickens as it thins. */
export function march(before: Rack, { rack: { drop, marchers } }: Tuning): Rack {
  const rack = before.turn < before.aliens.length ? before : startSweep(before);
  const aliens = rack.aliens.slice();
  aliens.slice(rack.turn, rack.turn + marchers).forEach((alien, index) => {
    aliens[rack.turn + index] = {
      ...alien,
      x: rack.dropping ? alien.x : alien.x + rack.stride,
      y: rack.dropping ? alien.y + drop : alien.y,
      pose: alien.pose === 'a' ? 'b' : 'a',
    };
  });
  return { ...rack, aliens, turn: rack.turn + marchers };
}

export function withoutAlien(rack: Rack, alien: Alien): Rack {
  const place = rack.aliens.indexOf(alien);
  const turn = place < rack.turn ? rack.turn - 1 : rack.turn;
  return { ...rack, aliens: rack.aliens.toSpliced(place, 1), turn };
}

/** The lowest alien of each column. Only these can drop bombs. */
export function frontLine({ aliens }: Rack): Alien[] {
  const lowest = new Map<number, Alien>();
  for (const alien of aliens) if (!lowest.has(alien.column)) lowest.set(alien.column, alien);
  return [...lowest.values()];
}

/** The height of the rack's lowest edge. */
export function lowestEdgeOf({ aliens: [first] }: Rack): number {
  return first ? first.y + ALIEN.height / 2 : 0;
}
