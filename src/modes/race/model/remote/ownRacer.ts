import { between } from '../../../../world/model/geometry';
import { HANDS_OFF } from '../../../../world/model/steering';
import { positionOf, tileOf } from '../../../../world/model/walker';
import type { Frame, RemoteSeat } from '../../../../launcher/roomScreen';
import { lightOf } from '../lantern';
import { placeOf, type RacerView } from '../meadowView';
import type { RaceRoomView } from '../roomView';
import type { RaceEvent } from '../schemas';
import { READY_TICKS } from '../tuning';
import { ease } from './glide';
import { createMemory } from './memory';
import { predict, type Input } from './predict';

/** The player's racer, which the page predicts ahead of the server. Each `at` is a server tick. */
export interface OwnRacer {
  hear: (frame: Frame<RaceRoomView>, racer: RacerView) => void;
  /** Sends a key or a ping, stamped with the tick at which the page applies it. */
  act: (event: RaceEvent, at: number) => void;
  /** Whether "Ready" is over by this tick. */
  hasStarted: (at: number) => boolean;
  canPing: () => boolean;
  /** Whether a key has gone down or up for which no step has been drawn yet. */
  hasFreshInput: (at: number) => boolean;
  /** The racer's figure one tick on from `drawn`, or at its true place if none was drawn. */
  draw: (at: number, drawn: RacerView | undefined) => RacerView;
}

export function createOwnRacer(
  remote: RemoteSeat<RaceRoomView, RaceEvent>,
  first: RacerView,
): OwnRacer {
  const memory = createMemory();
  let [frame, racer] = [remote.frame.get(), first];
  let inputs: Input[] = [];
  let pingSerial = 0;
  /** Set from the first frame of "Ready", so it errs by a frame at most, and on the late side. */
  let ready: { edition: number; endsAt: number } | undefined;

  /** The tick from which the racer walks, if it may in this phase. */
  function firstWalkingTick(): number {
    return frame.view.phase === 'racing' ? frame.tick : (ready?.endsAt ?? Infinity);
  }

  const canPing = (): boolean => racer.canPing === true && pingSerial <= frame.ack;

  return {
    hear(heard, own) {
      [frame, racer] = [heard, own];
      const { phase, edition } = frame.view;
      inputs = inputs.filter(({ serial }) => serial > frame.ack);
      memory.learn(own, edition);
      if (phase !== 'ready') ready = undefined;
      else if (ready?.edition !== edition) ready = { edition, endsAt: frame.tick + READY_TICKS };
    },
    act(event, at) {
      const serial = remote.send(event, at);
      if (event.type === 'ping') pingSerial = serial;
      if (event.type === 'press' || event.type === 'release') {
        inputs.push({ serial, at, type: event.type, direction: event.direction });
      }
    },
    hasStarted: (at) => at >= firstWalkingTick(),
    canPing,
    hasFreshInput: (at) => inputs.some((input) => input.at >= at),
    draw(at, drawn) {
      const { steering, stepTicks } = frame.view;
      const confirmed = {
        tick: firstWalkingTick(),
        walker: racer.walker,
        steering: steering ?? HANDS_OFF,
        stepTicks,
      };
      const walker = predict(confirmed, inputs, memory, at);
      const before = positionOf(predict(confirmed, inputs, memory, at - 1));
      const now = positionOf(walker);
      const place = drawn ? ease(placeOf(drawn), before, now, stepTicks) : now;
      const glow = lightOf(tileOf(walker), memory.surfaceAt);
      return { ...racer, walker, shift: between(now, place), glow, canPing: canPing() };
    },
  };
}
