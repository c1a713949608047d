import type { AnyActorRef, AnyMachineSnapshot } from 'xstate';
import type { Clock } from '../../engine/clock';
import type { ModeInput } from '../../engine/game';
import type { ReplayRules } from '../../launcher/replayRules';
import type { Input, InputEvent, Replay } from '../format/replay';

export interface Recording {
  /** The game so far. */
  replay: () => Replay;
  /** False for a game that was only looked at. */
  hasBegun: () => boolean;
  stop: () => void;
}

export interface RecordedGame {
  mode: string;
  rules: ReplayRules;
  input: ModeInput<unknown, unknown>;
  actor: AnyActorRef;
}

/** The clock stops while a game only waits for her, so a replay lingers there for this long. */
export const DWELL_TICKS = 45;
/** A duel can be played without one input. */
const SHORTEST_GAME_TICKS = 300;

/** Notes what views send to a game that has just started, and to its children. */
export function record({ mode, rules, input, actor }: RecordedGame, clock: Clock): Recording {
  let { resume } = input;
  let inputs: Input[] = [];
  let origin = clock.now();
  let stoppedAt: number | undefined;
  let before: AnyMachineSnapshot = actor.getSnapshot();
  const now = (): number => (stoppedAt ?? clock.now()) - origin;

  function note(event: InputEvent): void {
    const last = inputs.at(-1);
    const isWaiting = Object.keys(actor.system.getSnapshot()._scheduledEvents).length === 0;
    if (event.type === rules.latestOnly && last?.event.type === event.type && last.tick === now()) {
      inputs.pop();
    } else if (isWaiting) {
      origin -= DWELL_TICKS;
    }
    inputs.push({ tick: now(), event });
  }

  const hearing = actor.system.inspect((seen) => {
    // What has a source was sent by an actor or a timer, and will be sent again.
    if (seen.type !== '@xstate.event' || seen.sourceRef) return;
    if (seen.actorRef === actor) return note(seen.event);
    const to = Object.keys(before.children).find((id) => before.children[id] === seen.actorRef);
    if (to !== undefined) note({ ...seen.event, to });
  });

  const watching = actor.subscribe({
    next(after: AnyMachineSnapshot) {
      const opening = rules.opening?.(before, after);
      before = after;
      if (!opening) return;
      resume = opening.resume;
      inputs = opening.events.map((event) => ({ tick: 0, event }));
      origin = clock.now();
    },
    // The game's parent reports it.
    error() {},
  });

  return {
    replay: () => ({
      mode,
      rules: rules.version,
      seed: input.seed,
      setup: rules.pack(input.setup, resume),
      ...(resume !== undefined && { resume }),
      ticks: now(),
      inputs: [...inputs],
    }),
    hasBegun: () => inputs.length > 0 || now() >= SHORTEST_GAME_TICKS,
    stop() {
      stoppedAt ??= clock.now();
      hearing.unsubscribe();
      watching.unsubscribe();
    },
  };
}
