import { useMemo, type ReactNode } from 'react';
import { createActor } from 'xstate';
import { createClock } from '../../engine/clock';
import type { Costume } from '../../rules/costumes';
import { Portrait } from '../../ui/render/Portrait';
import { hudMachine, type HudEvent } from '../model/hudMachine';
import { Hud, type HudSkin } from '../view/Hud';

export interface HudAtProps {
  hp: number;
  cover: number;
  costume: Costume;
  skin?: HudSkin;
  /** Events to send and ticks to let pass, in order. */
  history?: (HudEvent | number)[];
}

/** The HUD held still at one moment. */
export function HudAt({ hp, cover, costume, skin, history }: HudAtProps): ReactNode {
  const actor = useMemo(() => {
    const clock = createClock();
    const hud = createActor(hudMachine, { clock, input: { hp, cover, dead: false } }).start();
    for (const happening of history ?? []) {
      if (typeof happening === 'number') clock.advance(happening);
      else hud.send(happening);
    }
    return hud;
  }, [hp, cover, history]);

  return (
    <div style={{ position: 'relative', width: 232, height: 88 }}>
      <Hud actor={actor} portrait={<Portrait costume={costume} />} skin={skin} />
    </div>
  );
}
