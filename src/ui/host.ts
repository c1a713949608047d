import { createContext, use, useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { createClock, type Clock } from '../engine/clock';
import type { Cue } from '../engine/cues';
import type { Unsubscribe } from '../engine/listeners';
import type { Store } from '../engine/store';
import type { Tune } from '../engine/tunes';
import { createCommandBus, type CommandBus, type CommandHandler } from '../input/commands';
import type { Controller } from '../input/controller';

/** What a scene may ask of whatever shows it. */
export interface Host {
  clock: Clock;
  commands: CommandBus;
  controller?: Store<Controller>;
  playCue: (cue: Cue) => void;
  showPhase: (phase: string | undefined) => void;
  showBeat?: (beat: string | undefined) => void;
  showField?: (field: string | undefined) => void;
  showStakes?: (loses: string | undefined) => void;
  /** Of the requests that stand, the one with the highest rank is played. */
  requestTune?: (tune: Tune, rank: number) => Unsubscribe;
}

/** The default is still and silent, so that a component also works alone. */
export const HostContext = createContext<Host>({
  clock: createClock(),
  commands: createCommandBus(),
  playCue: () => {},
  showPhase: () => {},
});

/** True while the game is paused. */
export const FrozenContext = createContext(false);

/** True once the game on screen has had an assist. */
export const AssistedContext = createContext(false);

export function useCommands(handler: CommandHandler): void {
  const { commands } = use(HostContext);
  const press = useEffectEvent(handler.press);
  const release = useEffectEvent(handler.release ?? (() => {}));
  const releaseOn = useEffectEvent(handler.releaseOn ?? (() => {}));
  useEffect(
    () =>
      commands.listen({
        press: (command, device) => press(command, device),
        release: (command) => release(command),
        releaseOn: (command, device) => releaseOn(command, device),
      }),
    [commands],
  );
}

/** Answers Esc and its like. Without `onEscape`, the press goes on to whatever lies beneath. */
export function useEscape(onEscape: (() => void) | undefined): void {
  useCommands({
    press(command) {
      if (command !== 'pause' || !onEscape) return false;
      onEscape();
      return true;
    },
  });
}

let nextMusicRank = 0;

/**
 * Plays `tune` while the view is mounted. The innermost or newest view that names a tune wins;
 * `null` leaves the choice to the others.
 */
export function useMusic(tune: Tune | null): void {
  const { requestTune } = use(HostContext);
  // The rank is taken in the first render, where a parent comes before its children.
  const [rank] = useState(() => nextMusicRank++);
  useEffect(() => (tune ? requestTune?.(tune, rank) : undefined), [requestTune, tune, rank]);
}

function usePublished(value: string, show?: (value: string | undefined) => void): void {
  useLayoutEffect(() => {
    show?.(value);
    return () => show?.(undefined);
  }, [show, value]);
}

/** Publishes the scene's phase as `data-phase` on `<main>`. */
export function usePhase(phase: string): void {
  usePublished(phase, use(HostContext).showPhase);
}

/** Tells the pause menu what leaving would lose just now. An empty sentence means nothing. */
export function useStakes(loses: string): void {
  usePublished(loses, use(HostContext).showStakes);
}

/**
 * Publishes as `data-field` on `<main>` whether a map fills the screen. What usually lies in the
 * margins round the stage then finds another place.
 */
export function useField(field: 'open' | 'covered'): void {
  usePublished(field, use(HostContext).showField);
}

/** Publishes the adventure's beat as `data-beat` on `<main>`. */
export function useBeat(beat: string): void {
  usePublished(beat, use(HostContext).showBeat);
}
