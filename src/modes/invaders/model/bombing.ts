import { draw } from '../../../engine/random';
import { ALIEN } from './alien';
import type { Battlefield } from './arena';
import { rampAt } from './tuning';

interface Bomber {
  x: number;
  y: number;
}

function nearest(bombers: Bomber[], x: number): Bomber | undefined {
  return bombers.toSorted((a, b) => Math.abs(a.x - x) - Math.abs(b.x - x))[0];
}

/**
 * Drops a bomb when one is due. One bomb at a time is aimed, and comes from over the cannon. The
 * bombs' pace is that of wave `level` in the tuning's ramps.
 */
export function dropBomb<A extends Battlefield>(
  arena: A,
  bombersIn: (arena: A) => Bomber[],
  level: number,
): A {
  const { tuning, tick, bombs } = arena;
  if (tick < arena.bombsAt || bombs.length >= tuning.bombs.most) return arena;

  const front = bombersIn(arena);
  const aimed = !bombs.some((bomb) => bomb.aimed);
  const [[anyone, delay], random] = draw(arena.random, (roll): [Bomber | undefined, number] => [
    front[Math.floor(roll() * front.length)],
    Math.round(rampAt(tuning.bombs.every, level) * (0.5 + roll())),
  ]);
  const bomber = aimed ? nearest(front, arena.cannon.x) : anyone;
  if (!bomber) return arena;

  const id = arena.lastId + 1;
  const speed = rampAt(tuning.bombs.speed, level);
  const bomb = { id, x: bomber.x, y: bomber.y + ALIEN.height / 2, speed, aimed };
  return { ...arena, random, lastId: id, bombs: [...bombs, bomb], bombsAt: tick + delay };
}
