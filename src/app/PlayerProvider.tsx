import { useMemo, type ReactNode } from 'react';
import { PlayerContext, type Player } from '../launcher/player';
import { assistedScores } from '../saves/best';
import { useStore } from '../ui/useStore';
import { useApp } from './appContext';

/** Gives screens the best results and options, so that modes need not know about saves. */
export function PlayerProvider({ children }: { children: ReactNode }): ReactNode {
  const { best, settings } = useApp();
  const { scores } = useStore(best);
  const options = useStore(settings);
  const player = useMemo<Player>(
    () => ({
      best: scores,
      assistedBest: assistedScores(scores),
      options,
      choose: (changes) => settings.update((current) => ({ ...current, ...changes })),
    }),
    [scores, options, settings],
  );
  return <PlayerContext value={player}>{children}</PlayerContext>;
}
