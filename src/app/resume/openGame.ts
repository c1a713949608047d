import type { Launch } from '../game/launch';
import { openLocalGame, rulesOf, type LocalGame } from '../game/localGame';
import { catchUp, type CaughtUp } from './catchUp';
import { withCountIn } from './countIn';
import { readTabLog } from './tabLog';
import { warmUp } from './warmUp';

const WENT_BACK =
  'The last moments of the game could not be restored, so it goes on from its last checkpoint.';

function withTabLog(launch: Launch, mode: string): Launch {
  const stored = launch.autosave ? undefined : readTabLog(mode);
  if (!stored) return launch;
  return { ...launch, log: stored.log, wasAssisted: launch.wasAssisted || stored.assisted };
}

/** Opens a game: at the tick where it was left if it has a log, or else from its checkpoint. */
export async function openGame(
  asked: Launch,
  mode: string,
  onCrash: () => void,
  signal: AbortSignal,
): Promise<LocalGame> {
  const launch = { ...withTabLog(asked, mode), mode };
  const rules = rulesOf(launch);
  let caughtUp: CaughtUp | undefined;
  try {
    if (rules && launch.log !== undefined) caughtUp = await catchUp(launch, rules, signal);
  } catch {
    launch.problem ??= WENT_BACK;
  }
  if (!caughtUp) await warmUp(launch);
  signal.throwIfAborted();
  const game = openLocalGame(launch, onCrash, caughtUp);
  return caughtUp ? withCountIn(game) : game;
}
