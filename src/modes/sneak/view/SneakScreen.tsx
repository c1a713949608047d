import { useSelector } from '@xstate/react';
import { AnimatePresence, m } from 'framer-motion';
import type { ReactNode } from 'react';
import type { AnyActorRef } from 'xstate';
import { tuneOf } from '../../../engine/tunes';
import { Hud } from '../../../hud/view/Hud';
import type { Costume } from '../../../rules/costumes';
import { Curtain } from '../../../ui/signs/Curtain';
import { useMusic, usePhase } from '../../../ui/host';
import { Portrait } from '../../../ui/render/Portrait';
import { Stage } from '../../../ui/Stage';
import { Sting } from '../../../ui/signs/Sting';
import type { SneakActor } from '../model/sneakMachine';
import { Conversation } from './Conversation';
import { DistrictMap } from './DistrictMap';
import { DistrictPicker, type DistrictPickerProps } from './DistrictPicker';
import { RunFigures } from './RunFigures';
import { phaseIn } from './selectors';
import { SneakControls } from './SneakControls';
import { SneakResults } from './SneakResults';

export interface SneakScreenProps extends Partial<
  Pick<DistrictPickerProps, 'bestIn' | 'assistedBestIn'>
> {
  actor: SneakActor;
  /** Shows the mode that the app gave the machine as its gambler. */
  renderGambler: (visit: AnyActorRef, costume: Costume) => ReactNode;
  /** Lies over the map and under the HUD. */
  children?: ReactNode;
}

const noBest = (): undefined => undefined;

export function SneakScreen({
  actor,
  bestIn = noBest,
  assistedBestIn,
  renderGambler,
  children,
}: SneakScreenProps): ReactNode {
  const phase = useSelector(actor, phaseIn);
  const travelling = useSelector(actor, (snapshot) => snapshot.matches('travelling'));
  const talking = useSelector(actor, (snapshot) => snapshot.matches({ district: 'talking' }));
  const district = useSelector(actor, ({ context }) => context.run.district);
  const costume = useSelector(actor, ({ context }) => context.run.costume);
  const hits = useSelector(actor, ({ context }) => context.run.hits);
  const hud = useSelector(actor, ({ children }) => children.hud);
  const visit = useSelector(actor, ({ children }) => children.gambler);
  usePhase(phase);
  useMusic(tuneOf(district.name));

  const { setup, chosen } = actor.getSnapshot().context;
  const start = (index: number): void => actor.send({ type: 'start', district: index });
  const goOn = (): void => (talking ? actor.send({ type: 'talk' }) : start(chosen));
  const decks = {
    ready: !travelling && (
      <DistrictPicker
        districts={setup.districts}
        chosen={chosen}
        bestIn={bestIn}
        assistedBestIn={assistedBestIn}
        onStart={start}
      />
    ),
    playing: talking ? <Conversation actor={actor} /> : !visit && <SneakControls actor={actor} />,
    over: <SneakResults actor={actor} />,
  };

  return (
    <>
      <div inert={visit !== undefined}>
        <Stage
          background={district.name}
          framed
          deck={decks[phase]}
          deckAlign={phase === 'playing' ? 'end' : 'center'}
          onTap={phase === 'ready' || talking ? goOn : undefined}
        >
          <DistrictMap actor={actor} />
          {children}
          {hits > 0 && <Sting key={hits} />}
          {hud && <Hud actor={hud} portrait={<Portrait costume={costume} />} />}
          {hud && !talking && <RunFigures actor={actor} />}
        </Stage>
      </div>
      <AnimatePresence>
        {visit && (
          <m.div
            key={visit.sessionId}
            style={{ position: 'absolute', inset: 0, background: 'var(--ink)' }}
            initial={{ opacity: 0 }}
            animate={{ opacity: 1 }}
            exit={{ opacity: 0, pointerEvents: 'none' }}
            transition={{ duration: 0.2 }}
          >
            {renderGambler(visit, costume)}
          </m.div>
        )}
      </AnimatePresence>
      <Curtain closed={travelling} />
    </>
  );
}
