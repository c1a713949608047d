import type { ReactNode } from 'react';
import type { Unsubscribe } from '../../engine/listeners';
import { createStore } from '../../engine/store';
import { TICKS_PER_SECOND } from '../../engine/ticks';
import { CountIn } from '../../ui/signs/CountIn';
import { useStore } from '../../ui/useStore';
import type { LocalGame } from '../game/localGame';

export const COUNT_IN_SECONDS = 3;

/** Makes a game that resumes in mid-play wait a moment, or until the player's first move. */
export function withCountIn(game: LocalGame): LocalGame {
  const { launcher, session } = game;
  // A game that is behind its own curtain gets no countdown, which would hold the curtain shut.
  const isPlaying = session.isBusy && !session.snapshot.hasTag('curtain');
  if (launcher.unhurried || !isPlaying) return game;
  const secondsLeft = createStore(COUNT_IN_SECONDS);

  function Sign(): ReactNode {
    const seconds = useStore(secondsLeft);
    return seconds > 0 && <CountIn seconds={seconds} />;
  }

  return {
    ...game,
    launcher: {
      ...launcher,
      Screen: (props) => (
        <>
          <launcher.Screen {...props} />
          <Sign />
        </>
      ),
    },
    run(clock) {
      let timer: number;
      let stopGame: Unsubscribe | undefined;

      function count(seconds: number): void {
        secondsLeft.set(seconds);
        if (seconds > 0) {
          timer = clock.setTimeout(() => count(seconds - 1), TICKS_PER_SECOND);
          return;
        }
        stopCounting();
        stopGame = game.run(clock);
      }

      function stopCounting(): void {
        clock.clearTimeout(timer);
        unsubscribe();
      }

      const unsubscribe = session.subscribe(() => count(0));
      count(COUNT_IN_SECONDS);
      return () => {
        stopCounting();
        stopGame?.();
      };
    },
  };
}
