import { shallowEqual } from '@xstate/react';
import type { ReactNode } from 'react';
import type { SeatProps } from '../../../engine/seat';
import type { Store } from '../../../engine/store';
import { GameHud, type GameHudProps } from '../../../launcher/GameHud';
import { usePhase } from '../../../ui/host';
import { Stage } from '../../../ui/Stage';
import { units } from '../../../ui/units';
import { useStore } from '../../../ui/useStore';
import { coverOn } from '../model/arena';
import type { DefenceEvent, DefenceView } from '../model/defenceGame';
import { FIELD } from '../model/field';
import styles from './Defence.module.css';
import { DefenceReady } from './DefenceReady';
import { DefenceSigns } from './DefenceSigns';
import { DefenceStatus, type DefenceStatusProps } from './DefenceStatus';
import { InvadersControls } from './InvadersControls';
import { Sky } from './Sky';

function pagePhaseIn({ phase }: DefenceView): 'ready' | 'playing' | 'over' {
  if (phase === 'ending' || phase === 'over') return 'over';
  return phase === 'ready' ? 'ready' : 'playing';
}

const readingsIn: GameHudProps<DefenceView>['readingsIn'] = ({ health, arena }) => ({
  ...health,
  cover: coverOn(arena),
});

function statusIn(now: DefenceView): DefenceStatusProps {
  const { arena, wards } = now;
  const saucer = arena.saucer !== null && pagePhaseIn(now) === 'playing';
  return { spirits: arena.rack.aliens.length, score: arena.score, wards, saucer };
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
    <InvadersControls view={view} send={send} />
  );

  return (
    <Stage
      background={background}
      framed
      deck={deck}
      deckAlign={isReady ? 'center' : 'end'}
      onTap={isReady ? start : undefined}
    >
      {!isReady && <h1 className="visually-hidden">{title}</h1>}
      <div className={styles.ground} style={{ top: units(FIELD.ground) }} />
      <Sky view={view} send={send} warded={warded} />
      <DefenceSigns view={view} />
      <GameHud view={view} readingsIn={readingsIn} costume={costume} />
      <LiveStatus view={view} />
    </Stage>
  );
}
