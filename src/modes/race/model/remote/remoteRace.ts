import type { Cue } from '../../../../engine/cues';
import { createStore, type Store } from '../../../../engine/store';
import type { RemoteSeat } from '../../../../launcher/roomScreen';
import { between, isSame } from '../../../../world/model/geometry';
import { positionOf, tileOf } from '../../../../world/model/walker';
import { racerIn } from '../meadow';
import { placeOf, type RacerView } from '../meadowView';
import type { RaceView } from '../raceView';
import { NO_SEAT, type RaceRoomView } from '../roomView';
import type { RaceEvent } from '../schemas';
import { ease, sample, type RacerFrame } from './glide';
import { createOwnRacer } from './ownRacer';
import { createTiming } from './timing';

/** Makes a seat on a server look like one in the page, so that the same screens can draw it. */
export interface RemoteRace {
  view: Store<RaceView>;
  seat: number;
  send: (event: RaceEvent) => void;
  /** Call it after each frame from the server. */
  hear: () => void;
  /** Call it on each tick of the page's clock. */
  tick: () => void;
}

/** Enough for the others to be drawn at their greatest delay. */
const KEPT_FRAMES = 12;
/** The fields that a room leaves out of its view. */
const UNSENT = { log: [], roundTick: 0, dealtRange: null, sharedScreen: false } as const;

/** The sounds that are this seat's alone, which the room does not send. */
function cuesBetween(before: RaceView, now: RaceView, seat: number): Cue[] {
  const [was, own] = [racerIn(before, seat), racerIn(now, seat)];
  const cues: Cue[] = [];
  if (before.phase === 'ready' && now.phase === 'racing') cues.push('go');
  if (before.phase !== 'cheering' && now.phase === 'cheering') {
    cues.push(!own || now.winners.includes(seat) ? 'win' : 'loss');
  }
  if (!was || !own || now.phase !== 'racing') return cues;
  if (!isSame(tileOf(was.walker), tileOf(own.walker))) cues.push('step');
  if (own.ping && own.ping.tick !== was.ping?.tick) {
    cues.push(own.ping.warmth === 'same' ? 'draw' : own.ping.warmth);
  }
  return cues;
}

export function createRemoteRace(
  remote: RemoteSeat<RaceRoomView, RaceEvent>,
  playCue: (cue: Cue) => void,
): RemoteRace {
  const seat = remote.seat ?? NO_SEAT;
  let frame = remote.frame.get();
  const timing = createTiming(frame.tick, remote.roundTripTicks);
  const first = racerIn(frame.view, seat);
  const own = first && createOwnRacer(remote, first);
  const history = new Map<number, [RacerFrame, ...RacerFrame[]]>();
  const figures = new Map<number, RacerView>();

  function note(): void {
    for (const racer of frame.view.racers) {
      if (racer.seat === seat) own?.hear(frame, racer);
      const kept = history.get(racer.seat);
      const entry = { tick: frame.tick, racer };
      if (!kept) history.set(racer.seat, [entry]);
      else if (kept.push(entry) > KEPT_FRAMES) kept.shift();
    }
  }

  function drawOther(latest: RacerView, drawn: RacerView | undefined): RacerView {
    const { stepTicks } = frame.view;
    const seen = history.get(latest.seat);
    if (!seen) return latest;
    const { racer, place: now } = sample(seen, timing.behind, stepTicks);
    const before = sample(seen, timing.behind - 1, stepTicks).place;
    const place = drawn ? ease(placeOf(drawn), before, now, stepTicks) : now;
    return { ...racer, shift: between(positionOf(racer.walker), place) };
  }

  function draw(racer: RacerView): RacerView {
    const drawn = figures.get(racer.seat);
    const figure =
      own && racer.seat === seat ? own.draw(timing.ahead, drawn) : drawOther(racer, drawn);
    figures.set(racer.seat, figure);
    return figure;
  }

  /** Figures move only on ticks. Everything else comes from the latest frame. */
  function compose(): RaceView {
    const { phase, racers } = frame.view;
    const isMapped = phase === 'review' || phase === 'over';
    const figureOf = (racer: RacerView): RacerView => {
      const figure = figures.get(racer.seat) ?? draw(racer);
      if (racer.seat !== seat) return { ...figure, name: racer.name };
      return { ...figure, ...racer, walker: figure.walker, canPing: own?.canPing() ?? null };
    };
    return {
      ...frame.view,
      ...UNSENT,
      phase: phase === 'ready' && own?.hasStarted(timing.ahead) ? 'racing' : phase,
      racers: isMapped ? racers : racers.map(figureOf),
    };
  }

  note();
  const view = createStore(compose());

  function publish(): void {
    const before = view.get();
    view.set(compose());
    cuesBetween(before, view.get(), seat).forEach((cue) => playCue(cue));
  }

  return {
    view,
    seat,
    send(event) {
      if (!own) return;
      if (event.type === 'press' || event.type === 'release') return own.act(event, timing.ahead);
      if (event.type !== 'ping') return void remote.send(event);
      if (view.get().phase !== 'racing') return;
      // The answer takes a round trip, so the key clicks at once.
      playCue(own.canPing() ? 'select' : 'dud');
      if (own.canPing()) own.act(event, timing.ahead);
    },
    hear() {
      const before = frame;
      frame = remote.frame.get();
      if (frame === before) return;
      // A new round puts everyone at the camp at once, with no gliding.
      if (frame.view.roundStart !== before.view.roundStart) {
        history.clear();
        figures.clear();
      }
      timing.hear(frame.tick);
      note();
      publish();
    },
    tick() {
      timing.tick(own?.hasFreshInput(timing.ahead) ?? false);
      if (frame.view.phase === 'review' || frame.view.phase === 'over') return;
      frame.view.racers.forEach(draw);
      publish();
    },
  };
}
