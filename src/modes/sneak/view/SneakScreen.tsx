import { AnimatePresence, m } from 'framer-motion';
import { useMemo, type ComponentType, type ReactNode } from 'react';
import type { SeatProps } from '../../../engine/seat';
import { partOf } from '../../../engine/store';
import { GameHud, type HudReadings } from '../../../launcher/GameHud';
import type { Costume } from '../../../rules/costumes';
import { useField, useMusic, usePhase } from '../../../ui/host';
import { Curtain } from '../../../ui/signs/Curtain';
import { Sting } from '../../../ui/signs/Sting';
import { Stage } from '../../../ui/Stage';
import { useStore } from '../../../ui/useStore';
import type { WagerEvent, WagerView } from '../../wager';
import { coverIn } from '../model/run';
import type { SneakPhase, SneakView } from '../model/sneakView';
import { Conversation } from './Conversation';
import { DistrictMap } from './DistrictMap';
import { RunStatus } from './RunStatus';
import { dangerIn, type ControlProps, type ErrandProps } from './selectors';
import { SneakControls } from './SneakControls';
import { Danger } from './tricks/Danger';
import { KitStatus } from './tricks/KitStatus';
import { Robbery } from './tricks/Robbery';
import { TrickNews } from './tricks/TrickNews';

export interface SneakScreenProps extends ErrandProps {
  Gambler: ComponentType<SeatProps<WagerView, WagerEvent> & { costume?: Costume }>;
  /** The Arcade's decks before and after an attempt. A tap on the waiting map calls `onStart`. */
  menus?: { picker: ReactNode; results: ReactNode; onStart: () => void };
  /** These lie over the map and under the HUD. */
  children?: ReactNode;
}

function readingsIn({ phase, run }: SneakView): HudReadings {
  return { ...run.health, cover: coverIn(run), hidden: phase === 'talking' || !run.hudShown };
}

const DECKS: Partial<Record<SneakPhase, ComponentType<ControlProps>>> = {
  talking: Conversation,
  robbing: Robbery,
};

function deckFor(phase: SneakPhase): 'ready' | 'playing' | 'over' {
  if (phase === 'ready' || phase === 'travelling') return 'ready';
  return phase === 'over' || phase === 'left' ? 'over' : 'playing';
}

export function SneakScreen(props: SneakScreenProps): ReactNode {
  const { view, seat, send, Gambler, menus, children } = props;
  const phase = useStore(view, (now) => now.phase);
  const district = useStore(view, ({ run }) => run.district);
  const costume = useStore(view, ({ run }) => run.costume);
  const hits = useStore(view, ({ run }) => run.hits);
  const isInDanger = useStore(view, dangerIn);
  const visit = useStore(view, (now) => (now.gambler ? now.visits : null));
  // A table that is fading out keeps its own visit, even if the next has begun.
  const table = useMemo(
    () => partOf(view, (now) => (now.visits === visit ? now.gambler : undefined)),
    [view, visit],
  );
  const deck = menus ? deckFor(phase) : 'playing';
  usePhase(deck);
  useField(table ? 'covered' : 'open');
  useMusic(district.tune);

  const talking = phase === 'talking';
  const travelling = phase === 'travelling';
  const hasHud = !travelling && phase !== 'left';
  const Deck = DECKS[phase] ?? SneakControls;
  const decks = {
    ready: !travelling && menus?.picker,
    playing: !table && <Deck view={view} send={send} />,
    over: menus?.results,
  };
  const talk = talking ? () => send({ type: 'talk' }) : undefined;

  return (
    <>
      <div inert={table !== undefined}>
        <Stage
          background={district.background}
          shape="open"
          framed
          deck={decks[deck]}
          deckAlign={deck === 'playing' ? 'end' : 'center'}
          onTap={deck === 'ready' ? menus?.onStart : talk}
        >
          <DistrictMap view={view} />
          {children}
          {isInDanger && <Danger />}
          {hits > 0 && <Sting key={hits} />}
          {hasHud && <GameHud view={view} readingsIn={readingsIn} costume={costume} />}
          {hasHud && !talking && <RunStatus view={view} />}
          {deck === 'playing' && !talking && <KitStatus view={view} />}
          {deck === 'playing' && district.hasTricks && <TrickNews view={view} />}
        </Stage>
      </div>
      <AnimatePresence>
        {table && (
          <m.div
            key={visit}
            style={{ position: 'absolute', inset: 0, background: 'var(--ink)' }}
            initial={{ opacity: 0 }}
            animate={{ opacity: 1 }}
            exit={{ opacity: 0, pointerEvents: 'none' }}
            transition={{ duration: 0.2 }}
          >
            <Gambler view={table} seat={seat} send={send} costume={costume} />
          </m.div>
        )}
      </AnimatePresence>
      <Curtain closed={travelling} />
    </>
  );
}
