import type { SeatProps } from '../../../engine/seat';
import type { Viewport } from '../../../ui/render/viewport';
import { centreOf } from '../../../world/model/geometry';
import { includesPerson, type Match } from '../model/match';
import { placeOf, type RacerView } from '../model/meadowView';
import type { RaceView } from '../model/raceView';
import type { RaceEvent } from '../model/schemas';
import { framesIn, framingFor, onStage, WIDE_ZOOM, type Framing } from './field/framing';

export type RaceProps = SeatProps<RaceView, RaceEvent>;

/** Select it with `shallowEqual`. */
export function matchIn({ seats, range, wins, rounds }: RaceView): Match {
  return { seats, range, wins, rounds };
}

export function isLit({ lights }: RacerView): boolean {
  return lights.length > 0;
}

/** The people who play at this screen. */
export function peopleIn(view: RaceView): RacerView[] {
  return view.racers.filter((racer) => isLit(racer) && includesPerson(view, [racer.seat]));
}

/** The camera follows the people at this screen, or everyone if the seat only watches. */
function aim(view: RaceView, viewport: Viewport): Framing {
  if (view.found) return { centre: centreOf(view.found), zoom: WIDE_ZOOM, ...framesIn(viewport) };
  const people = peopleIn(view);
  const everyone = view.racers.map(placeOf);
  return framingFor(viewport, people.length > 0 ? people.map(placeOf) : everyone, everyone);
}

const framings = new WeakMap<RaceView, { viewport: Viewport; framing: Framing }>();

/** The framing is worked out once for each view, and shared by all that is drawn. */
export function framingIn(view: RaceView, viewport: Viewport): Framing {
  const known = framings.get(view);
  if (known?.viewport === viewport) return known.framing;
  const framing = aim(view, viewport);
  framings.set(view, { viewport, framing });
  return framing;
}

/** How far down the stage the feet of each person at this screen are. */
export function depthsOfPeople(view: RaceView, viewport: Viewport): number[] {
  return peopleIn(view).map((racer) => onStage(framingIn(view, viewport), placeOf(racer)).y);
}

/** Whether people play at this screen, and none of them has won the round. */
export function isLost(view: RaceView): boolean {
  const people = peopleIn(view);
  return people.length > 0 && !people.some(({ seat }) => view.winners.includes(seat));
}
