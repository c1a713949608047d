import { use, useEffect, useRef } from 'react';
import type { Cue } from '../../../../engine/cues';
import { judge } from '../../../../rules/janken';
import { HostContext } from '../../../../ui/host';
import type { VersusView } from '../../model/versus/versusGame';

function cueBetween(before: VersusView, now: VersusView): Cue | undefined {
  const isWatching = now.selected === null;
  if (now.phase === 'outcome' && before.phase === 'reveal') {
    const outcome = judge(now.throws);
    return isWatching && outcome === 'loss' ? 'win' : outcome;
  }
  if (now.phase === 'over' && before.phase !== 'over') {
    const { winner } = now.verdict;
    return winner === 'player' || (winner && isWatching) ? 'fanfare' : undefined;
  }
  const hasLocked =
    (now.locked.opponent && !before.locked.opponent) ||
    (isWatching && now.locked.player && !before.locked.player);
  return now.phase === 'shake' && hasLocked ? 'clack' : undefined;
}

/** Plays the sounds that depend on who is listening. The server sends only those that all share. */
export function useVersusSounds(duel: VersusView): void {
  const { playCue } = use(HostContext);
  const last = useRef(duel);
  useEffect(() => {
    const cue = cueBetween(last.current, duel);
    last.current = duel;
    if (cue) playCue(cue);
  }, [duel, playCue]);
}
