import type { LocalGame } from '../app/game/localGame';
import { loadReplayTools } from '../app/replays/useReplayTools';
import { versionOf } from '../engine/migrate';
import type { LogEntry } from '../engine/session';
import type { Input, Replay } from '../replay/format/replay';

/** A paused game can be sent a pointer's every move in one tick, which is more than a replay holds. */
function inputsOf(log: readonly LogEntry[], latestOnly: string | undefined): Input[] {
  const isOvertaken = ({ tick, seat, event }: LogEntry, next: LogEntry | undefined): boolean =>
    event.type === latestOnly &&
    next?.event.type === latestOnly &&
    next.tick === tick &&
    next.seat === seat;
  return log
    .filter((entry, index) => !isOvertaken(entry, log[index + 1]))
    .map(({ tick, seat, event }) => ({ tick, event: seat === 0 ? event : { ...event, seat } }));
}

/**
 * A replay that ends at the tick on screen, or nothing if the game is not recorded. It is made from
 * the session's own log, because a player's recording adds pauses and starts again with each part.
 */
export function momentOf({
  watched,
  mode,
  launcher,
  input,
  session,
}: LocalGame): Replay | undefined {
  if (watched) {
    const ticks = watched.session.get().tick;
    const inputs = watched.replay.inputs.filter(({ tick }) => tick <= ticks);
    return { ...watched.replay, ticks, inputs };
  }
  const rules = launcher.replay;
  if (!rules) return undefined;
  const inputs = inputsOf(session.log, rules.latestOnly);
  return { mode, rules: versionOf(rules), ...input, ticks: session.tick, inputs };
}

/** Rejects with a `Refusal` if the file would not open, as when the game is past a replay's limits. */
export async function fileOf(moment: Replay): Promise<{ name: string; text: string }> {
  // A direct import would split these out of the players' chunk, and add to their download.
  const { loadReplay, readText, writeFile } = await loadReplayTools();
  const text = writeFile(moment);
  await loadReplay(readText(text));
  return { name: `hexhand-${moment.mode}-${moment.seed}-tick-${moment.ticks}.json`, text };
}
