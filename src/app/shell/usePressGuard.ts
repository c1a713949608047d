import { useEffect, useMemo, useRef, useState } from 'react';
import { createPressGuard } from '../../input/pressGuard';
import type { LatePressGuard } from '../../ui/latePresses';
import { useStore } from '../../ui/useStore';
import { useApp } from '../appContext';
import type { LocalGame } from '../game/localGame';
import type { Scene } from '../scene';

/** Guards what appears in a game after its first screen, and the scene that a game ends in. */
export function usePressGuard(shown: LocalGame | null, isPaused: boolean): LatePressGuard {
  const { actor, clock, controller, isHeld } = useApp();
  const [guard] = useState(() => createPressGuard(clock));
  const state = useStore(guard);
  const isFrozen = useStore(isHeld) || isPaused;
  const opened = useRef<LocalGame>(null);
  const aftermath = useRef<Scene>(null);

  useEffect(() => {
    opened.current = shown;
  }, [shown]);

  // The guard opens by the clock, so it must not stay closed while the clock is frozen.
  useEffect(() => {
    if (isFrozen && state !== 'open') guard.open();
  }, [guard, isFrozen, state]);

  useEffect(() => {
    const life = new AbortController();
    guard.listen(controller, life.signal);
    const concluded = actor.on('concluded', ({ next }) => {
      // A player who pressed a way out is expecting the menu, so its presses are not guarded.
      if (next.name === 'ending' || !guard.justClicked()) aftermath.current = next;
    });
    return () => {
      life.abort();
      concluded.unsubscribe();
    };
  }, [actor, controller, guard]);

  return useMemo(() => {
    function followsPlay(): boolean {
      const { scene, game } = actor.getSnapshot().context;
      if (!game) return scene === aftermath.current;
      // One menu that leads to another has not taken the place of play.
      return game === opened.current && scene?.name !== 'replay' && guard.justClicked() !== 'menu';
    }
    return { state, followsPlay, close: guard.close };
  }, [actor, guard, state]);
}
