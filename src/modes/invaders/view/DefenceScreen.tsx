import { shallowEqual } from '@xstate/react';
import type { ReactNode } from 'react';
import type { SeatProps } from '../../../engine/seat';
import type { Store } from '../../../engine/store';
import { GameHud, type GameHudProps } from '../../../launcher/GameHud';
import { usePhase } from '../../../ui/host';
import { HudPouches } from '../../../ui/pouch/HudPouches';
import { Stage } from '../../../ui/Stage';
import { unitsDown } from '../../../ui/units';
import { useStore } from '../../../ui/useStore';
import { coverOn } from '../model/arena';
import type { DefenceEvent, DefenceView } from '../model/defenceGame';
import { FIELD } from '../model/field';
import { Coach } from './chains/Coach';
import { hintFor } from './chains/hints';
import { progressIn } from './chains/Progress';
import styles from './Defence.module.css';
import { DefenceReady } from './DefenceReady';
import { DefenceSigns } from './DefenceSigns';
import { DefenceStatus, type DefenceStatusProps } from './DefenceStatus';
import { InvadersControls } from './InvadersControls';
import { Sky, SKY_STAGE } from './Sky';

function pagePhaseIn({ phase }: DefenceView): 'ready' | 'playing' | 'over' {
  if (phase === 'ending' || phase === 'over') return 'over';
  return phase === 'ready' ? 'ready' : 'playing';
}

const readingsIn: GameHudProps<DefenceView>['readingsIn'] = ({ health, arena }) => ({
  ...health,
  cover: coverOn(arena),
});

function statusIn({ arena, wards }: DefenceView): DefenceStatusProps {
  return { ...progressIn(arena), longestChain: arena.deeds.longestChain, wards };
}

function hintIn(now: DefenceView): string | undefined {
  const { phase, setup, arena } = now;
  if (phase === 'warded') return 'The charm took the hit';
  if (phase === 'wrecked') return `Hit! -${setup.terms.bombCost} HP`;
  const call = phase === 'fighting' && arena.saucer ? 'Shoot the flying fish!' : undefined;
  return hintFor(now, setup.teaches ?? false) ?? call;
}

function LiveCoach({ view }: { view: Store<DefenceView> }): ReactNode {
  return <Coach hint={useStore(view, hintIn)} besideHud />;
}

function LivePouches({ view }: { view: Store<DefenceView> }): ReactNode {
  const pouch = useStore(view, (now) => now.pouch);
  return (
    <div className={styles.pouches}>
      <HudPouches pouch={pouch} rival={view.get().setup.rival} />
    </div>
  );
}

function LiveStatus({ view }: { view: Store<DefenceView> }): ReactNode {
  return <DefenceStatus {...useStore(view, statusIn, shallowEqual)} />;
}

export function DefenceScreen({ view, send }: SeatProps<DefenceView, DefenceEvent>): ReactNode {
  const phase = useStore(view, pagePhaseIn);
  const warded = useStore(view, (now) => now.wards > 0 || now.phase === 'warded');
  usePhase(phase);

  const { background, costume, title, briefing } = view.get().setup;
  const start = (): void => send({ type: 'start' });
  const isReady = phase === 'ready';
  const deck = isReady ? (
    <DefenceReady title={title} briefing={briefing} onStart={start} />
  ) : (
    <>
      <LiveCoach view={view} />
      <InvadersControls view={view} send={send} />
    </>
  );

  return (
    <Stage
      background={background}
      {...SKY_STAGE}
      framed
      deck={deck}
      deckAlign={isReady ? 'center' : 'end'}
      onTap={isReady ? start : undefined}
    >
      {!isReady && <h1 className="visually-hidden">{title}</h1>}
      <div className={styles.ground} style={{ top: unitsDown(FIELD.ground) }} />
      <Sky view={view} send={send} warded={warded} />
      <DefenceSigns view={view} />
      <GameHud view={view} readingsIn={readingsIn} costume={costume} />
      <LiveStatus view={view} />
      <LivePouches view={view} />
    </Stage>
  );
}
