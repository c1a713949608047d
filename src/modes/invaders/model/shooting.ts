import { forgive, isForgiven, putOut, type Square } from './board';
import { MUZZLE_Y } from './cannon';
import { takePoints } from './score';
import { counted, isJammed, withCue, withFlare, type Stage } from './arena';

/** Between the shots of one volley. */
const SPREAD = 14;

function fire(stage: Stage, piercing: boolean): Stage {
  const { cannon, tuning, lastId, tick } = stage;
  const { speed, pierces, volley } = tuning.shots;
  const shots = Array.from({ length: volley }, (_, index) => ({
    id: lastId + 1 + index,
    x: cannon.x + (index - (volley - 1) / 2) * SPREAD,
    y: MUZZLE_Y,
    speed: -speed,
    pierces: piercing ? pierces : 0,
  }));
  const fired = counted(
    {
      ...stage,
      shots: [...stage.shots, ...shots],
      lastId: lastId + volley,
      cannon: { ...cannon, firedAt: tick },
    },
    'shots',
  );
  return piercing ? withCue(counted(fired, 'piercers'), 'pierce') : withCue(fired, 'shot');
}

function jam(stage: Stage): Stage {
  const { cannon, tuning, tick } = stage;
  const score = takePoints(stage.score, tuning.jamPenalty);
  const jammed = { ...stage, score, cannon: { ...cannon, jammedUntil: tick + tuning.cannon.jam } };
  const heard = withCue(counted(jammed, 'jams'), 'jam');
  if (score === stage.score) return heard;
  return withFlare(heard, 'points', { x: cannon.x, y: MUZZLE_Y - 8 }, score - stage.score);
}

/** What the key of a square does now. */
export function pressSquare(before: Stage, square: Square): Stage {
  const stage: Stage = { ...before, cues: [] };
  const { tick, tuning } = stage;
  if (!stage.board.lit.includes(square)) {
    if (!isForgiven(stage.board, square, tick)) return jam(stage);
    return withCue({ ...stage, board: forgive(stage.board, square) }, 'dud');
  }
  if (isJammed(stage)) return withCue(stage, 'dud');

  const board = putOut(stage.board, square, tick + tuning.board.relight);
  const cleared = board.lit.length === 0;
  if (stage.chord && !cleared) return withCue({ ...stage, board }, 'select');
  return fire({ ...stage, board }, cleared && board.setSize > 1);
}
