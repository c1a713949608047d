import { shallowEqual, useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { Hud } from '../../../hud/view/Hud';
import { usePhase } from '../../../ui/host';
import { Portrait } from '../../../ui/render/Portrait';
import { Stage } from '../../../ui/Stage';
import { units } from '../../../ui/units';
import type { DefenceActor } from '../model/defenceMachine';
import { FIELD } from '../model/field';
import styles from './Defence.module.css';
import { DefenceReady } from './DefenceReady';
import { DefenceSigns } from './DefenceSigns';
import { DefenceStatus, type DefenceStatusProps } from './DefenceStatus';
import { InvadersControls } from './InvadersControls';
import { defencePhaseIn, type DefenceSnapshot } from './selectors';
import { Sky } from './Sky';

export interface DefenceScreenProps {
  actor: DefenceActor;
}

function statusIn(snapshot: DefenceSnapshot): DefenceStatusProps {
  const { stage, wards } = snapshot.context;
  const saucer = stage.saucer !== null && defencePhaseIn(snapshot) === 'playing';
  return { spirits: stage.rack.aliens.length, score: stage.score, wards, saucer };
}

function LiveStatus({ actor }: DefenceScreenProps): ReactNode {
  return <DefenceStatus {...useSelector(actor, statusIn, shallowEqual)} />;
}

export function DefenceScreen({ actor }: DefenceScreenProps): ReactNode {
  const phase = useSelector(actor, defencePhaseIn);
  const hud = useSelector(actor, ({ children }) => children.hud);
  const warded = useSelector(actor, (now) => now.context.wards > 0 || now.matches('warded'));
  usePhase(phase);

  const { background, costume, title, briefing } = actor.getSnapshot().context.setup;
  const start = (): void => actor.send({ type: 'start' });
  const isReady = phase === 'ready';
  const deck = isReady ? (
    <DefenceReady title={title} briefing={briefing} onStart={start} />
  ) : (
    <InvadersControls actor={actor} />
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
      <Sky actor={actor} warded={warded} />
      <DefenceSigns actor={actor} />
      {hud && <Hud actor={hud} portrait={<Portrait costume={costume} />} />}
      <LiveStatus actor={actor} />
    </Stage>
  );
}
