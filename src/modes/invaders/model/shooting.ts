import { withCue } from '../../../engine/cues';
import { nextShape } from '../../../rules/janken';
import { counted, isJammed, withFlare, type Battlefield } from './arena';
import { forgive, isForgiven, putOut, SHAPE_OF, type Square } from './board';
import type { Shot } from './bullet';
import { MUZZLE_Y } from './cannon';

/** The distance between the shots of one volley. */
const SPREAD = 14;
/** In Chains the shots of a volley fly in single file, this far apart. */
const TRAIL = 28;

/** A second shot has the next shape. One of the same shape could never chain after the first had. */
function shapedShot(square: Square, index: number, x: number): Pick<Shot, 'shape' | 'x' | 'y'> {
  const shape = SHAPE_OF[square];
  return { shape: index === 0 ? shape : nextShape(shape), x, y: MUZZLE_Y + index * TRAIL };
}

function fire<A extends Battlefield>(arena: A, square: Square, endsSet: boolean): A {
  const { cannon, tuning, lastId, tick } = arena;
  const { speed, pierces, volley, shaped } = tuning.shots;
  const piercing = endsSet && !shaped;
  const shots = Array.from({ length: volley }, (_, index) => ({
    id: lastId + 1 + index,
    x: cannon.x + (index - (volley - 1) / 2) * SPREAD,
    y: MUZZLE_Y,
    speed: -speed,
    pierces: piercing ? pierces : 0,
    ...(shaped && shapedShot(square, index, cannon.x)),
  }));
  const fired = counted(
    {
      ...arena,
      shots: [...arena.shots, ...shots],
      lastId: lastId + volley,
      cannon: { ...cannon, firedAt: tick },
    },
    'shots',
  );
  return piercing ? withCue(counted(fired, 'piercers'), 'pierce') : withCue(fired, 'shot');
}

function jam<A extends Battlefield>(arena: A): A {
  const { cannon, tuning, tick } = arena;
  const score = Math.max(0, arena.score - tuning.jamPenalty);
  const jammed = { ...arena, score, cannon: { ...cannon, jammedUntil: tick + tuning.cannon.jam } };
  const heard = withCue(counted(jammed, 'jams'), 'jam');
  if (score === arena.score) return heard;
  return withFlare(heard, 'points', { x: cannon.x, y: MUZZLE_Y - 8 }, score - arena.score);
}

/** A lit square fires, and a dark one jams the cannon. */
export function pressSquare<A extends Battlefield>(arena: A, square: Square): A {
  const { tick, tuning } = arena;
  if (!arena.board.lit.includes(square)) {
    if (!isForgiven(arena.board, square, tick)) return jam(arena);
    return withCue({ ...arena, board: forgive(arena.board, square) }, 'dud');
  }
  if (isJammed(arena)) return withCue(arena, 'dud');

  const board = putOut(arena.board, square, tick + tuning.board.relight);
  const cleared = board.lit.length === 0;
  if (arena.chord && !cleared) return withCue({ ...arena, board }, 'select');
  return fire({ ...arena, board }, square, cleared && board.setSize > 1);
}
