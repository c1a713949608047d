import type { Direction } from '../../src/engine/directions';
import { takeSeat, type SeatProps } from '../../src/engine/seat';
import { createSession } from '../../src/engine/session';
import { TICKS_PER_SECOND } from '../../src/engine/ticks';
import { errand, GUARD_CLASSES, readDistrict, type GuardKindName } from '../../src/modes/sneak';
import type { ErrandEvent, ErrandSetup, SeenRun, SneakView } from '../../src/modes/sneak';
import tileset from '../../src/modes/sneak/districts/town.json' with { type: 'json' };
import type { Costume } from '../../src/rules/costumes';
import { MAX_HP } from '../../src/rules/health';
import type { Pouch } from '../../src/rules/pouch';
import { TILE } from '../../src/world/model/tileMap';
import { readMap } from '../../src/world/tiled/readMap';
import { Missed } from './missed';

/** A map object: its class, its tiles from the player's start, and its properties. */
export type Thing = [
  kind: string,
  right: number,
  down: number,
  properties?: Record<string, string | number>,
];

export interface YardPlan {
  things: Thing[];
  pouch?: Pouch;
  hp?: number;
  costume?: Costume;
  /** The terrain tag of the player's start and of the tile to its right. */
  cover?: number;
  /** The kind of the first thing, which must be a guard. */
  guard?: GuardKindName;
  /** Where Fox waits, from the player's start. He faces down. */
  rival?: [right: number, down: number];
}

export interface Yard {
  seat: SeatProps<SneakView, ErrandEvent>;
  run: () => SeenRun;
  advance: (ticks?: number) => void;
  /** Takes one whole step. */
  step: (direction: Direction) => void;
  /** Steps until `done`. Throws `Missed`, with `otherwise`, if that takes over twenty seconds. */
  until: (done: (run: SeenRun) => boolean, otherwise?: string) => void;
}

const [WIDTH, HEIGHT] = [20, 15];
/** These are numbers in the town's tileset. */
const [PAVING, GRASS, BUSH] = [18, 267, 270];
const TILE_BY_COVER = [PAVING, GRASS, BUSH];
const START = { x: 7, y: 7 };
const LONGEST_WAIT = 20 * TICKS_PER_SECOND;

const FOX = {
  look: 'fox',
  name: 'Fox',
  strength: 'keen',
  stepTicks: 32,
  delayTicks: 3600,
  cry: 'Off I go.',
  grumble: 'Not here.',
  boast: 'Found it!',
  pouch: { rock: 3, paper: 0, scissors: 1 },
  prize: ['paper', 'scissors'],
} as const;

/** Every yard has these. Without the token, a yard of watchmen would be played with no pouch. */
const FIXED: Thing[] = [
  ['spawn', 0, 0],
  ['exit', 9, 4],
  ['clearing', 9, 4],
  ['token', -6, 5, { shape: 'paper' }],
];

function thingsOf({ things, guard }: YardPlan): Thing[] {
  const [first, ...others] = things;
  const [guardClass] = [...GUARD_CLASSES].find(([, kind]) => kind === guard) ?? [];
  if (!first || !guardClass) return things;
  const [, ...place] = first;
  return [[guardClass, ...place], ...others];
}

function mapOf(plan: YardPlan): unknown {
  const start = START.y * WIDTH + START.x;
  const ground = Array<number>(WIDTH * HEIGHT)
    .fill(PAVING)
    .fill(TILE_BY_COVER[plan.cover ?? 0] ?? PAVING, start, start + 2);
  const objects = [...FIXED, ...thingsOf(plan)].map(
    ([type, right, down, properties = {}], index) => ({
      id: index + 1,
      type,
      x: (START.x + right + 0.5) * TILE,
      y: (START.y + down + 0.5) * TILE,
      properties: Object.entries(properties).map(([name, value]) => ({ name, value })),
    }),
  );
  return {
    orientation: 'orthogonal',
    width: WIDTH,
    height: HEIGHT,
    tilewidth: TILE,
    tileheight: TILE,
    tilesets: [{ firstgid: 1 }],
    layers: [
      { type: 'tilelayer', name: 'ground', data: ground },
      { type: 'objectgroup', objects },
    ],
  };
}

/** Starts a game on open paving, one stage large, so that no change to a real street can spoil it. */
export function openYard(plan: YardPlan): Yard {
  const { pouch, rival, hp = MAX_HP, costume = 'courier' } = plan;
  const layout = readDistrict('yard', readMap('yard', mapOf(plan), tileset));
  const setup: ErrandSetup = {
    districts: [{ ...layout, id: 'yard', title: 'Yard', background: 'harbour', tune: null }],
    outfit: { health: { hp, dead: false }, purse: 0, costume },
    opening: [],
    pouch: pouch ?? { rock: 2, paper: 2, scissors: 2 },
    ...(rival && { rival: { ...FOX, start: { x: START.x + rival[0], y: START.y + rival[1] } } }),
  };
  const session = createSession(errand, { setup, seed: 1 });
  const seat = takeSeat(session, 0);
  const run = (): SeenRun => seat.view.get().run;

  function until(
    done: (run: SeenRun) => boolean,
    otherwise = 'the moment does not come in twenty seconds',
  ): void {
    for (let ticks = 0; !done(run()); ticks += 1) {
      if (ticks > LONGEST_WAIT) throw new Missed(otherwise);
      session.advance();
    }
  }

  function step(direction: Direction): void {
    seat.send({ type: 'press', direction });
    seat.send({ type: 'release', direction });
    session.advance();
    until(({ player }) => player.elapsed === player.stepTicks);
  }

  return { seat, run, advance: session.advance, step, until };
}
