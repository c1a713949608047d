import { shallowEqual, useActorRef } from '@xstate/react';
import { use, useRef, useState, type ReactNode } from 'react';
import type { Store } from '../engine/store';
import { hudMachine, type Readings } from '../hud/model/hudMachine';
import { Hud } from '../hud/view/Hud';
import type { Costume } from '../rules/costumes';
import { HostContext } from '../ui/host';
import { useDraw } from '../ui/render/live';
import { Portrait } from '../ui/render/Portrait';

/** The HUD fades out while `hidden` is true. */
export type HudReadings = Readings & { hidden?: boolean };

export interface GameHudProps<View> {
  view: Store<View>;
  readingsIn: (view: View) => HudReadings;
  costume: Costume;
}

function FollowingHud<View>({ view, readingsIn, costume }: GameHudProps<View>): ReactNode {
  const { clock } = use(HostContext);
  const hud = useActorRef(hudMachine, { clock, input: readingsIn(view.get()) });
  const last = useRef<Readings>(null);

  useDraw(view, (now) => {
    const readings = readingsIn(now);
    if (shallowEqual(readings, last.current)) return;
    last.current = readings;
    hud.send({ type: 'read', ...readings });
    hud.send({ type: readings.hidden ? 'hide' : 'show' });
  });

  return <Hud actor={hud} portrait={<Portrait costume={costume} />} />;
}

/** The HUD of a game. It follows the view, and times its own fades and flashes. */
export function GameHud<View>(props: GameHudProps<View>): ReactNode {
  // A seek in a replay brings another view. The HUD starts afresh, so that it does not flash.
  const [shown, show] = useState({ view: props.view, key: 0 });
  if (shown.view !== props.view) show({ view: props.view, key: shown.key + 1 });
  return <FollowingHud key={shown.key} {...props} />;
}
