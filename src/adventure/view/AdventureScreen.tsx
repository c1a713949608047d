import { shallowEqual } from '@xstate/react';
import { use, useMemo, useState, type ComponentType, type ReactNode } from 'react';
import type { SeatProps } from '../../engine/seat';
import { partOf } from '../../engine/store';
import { FrozenContext, useBeat, useMusic } from '../../ui/host';
import { Curtain } from '../../ui/signs/Curtain';
import { useStore } from '../../ui/useStore';
import type { AdventureEvent, AdventureView } from '../game';
import { actsSoFar, beatOf, type EventOf, type GameName, type ViewOf } from '../model/beats';
import { chapterOf } from '../model/chapters';
import type { Acts } from '../model/charms/acts';
import { isOver } from '../save';
import { CharmBar } from './CharmBar';
import { Asking, Fallen } from './Interludes';
import { Reward } from './Reward';
import { RunResult } from './RunResult';

/** The screen of each game that a beat can play. */
export type Screens = {
  [Name in GameName]: ComponentType<SeatProps<ViewOf<Name>, EventOf<Name>>>;
};

export interface AdventureScreenProps extends SeatProps<AdventureView, AdventureEvent> {
  screens: Screens;
}

const keyOf = ({ journey }: AdventureView): string => `${journey.seed} ${journey.step}`;

/** The seconds that pass within a beat change nothing on this screen. */
function isSameBeat(a: AdventureView, b: AdventureView): boolean {
  return a.phase === b.phase && a.journey.step === b.journey.step;
}

interface GameProps extends AdventureScreenProps {
  game: GameName;
  step: number;
}

function BeatGame({ game, step, screens, view, seat, send }: GameProps): ReactNode {
  // The next beat may play the same game, and this screen must not draw that one's view.
  const part = useMemo(
    () => partOf(view, (now) => (now.journey.step === step ? now[game] : undefined)),
    [view, game, step],
  );
  const Screen = screens[game] as ComponentType<SeatProps<unknown, AdventureEvent>>;
  return part && <Screen view={part} seat={seat} send={send} />;
}

function beatIn(
  { phase, journey, replaces }: AdventureView,
  props: AdventureScreenProps,
): ReactNode {
  const { view, send } = props;
  switch (phase) {
    case 'changing':
    case 'dawn':
    case 'dark':
    case 'kept':
      return null;
    case 'reward':
      return (
        <Reward view={view} journey={journey} onChoose={(perk) => send({ type: 'choose', perk })} />
      );
    case 'fallen':
      return (
        <Fallen
          journey={journey}
          onRise={() => send({ type: 'rise' })}
          onRetry={() => send({ type: 'retry' })}
        />
      );
    case 'asking':
      return (
        <Asking
          saved={replaces ?? journey}
          onKeep={() => send({ type: 'keep' })}
          onReplace={() => send({ type: 'replace' })}
        />
      );
    default:
      return <BeatGame {...props} game={phase} step={journey.step} />;
  }
}

function actsIn(now: AdventureView): Acts {
  const game = beatOf(now.journey)?.game;
  return actsSoFar(now.journey, game && now[game]);
}

/** It lies over the curtain, since many charms act as one beat gives way to the next. */
function HeldCharms({ view }: Pick<AdventureScreenProps, 'view'>): ReactNode {
  const charms = useStore(view, ({ journey }) => journey.perks);
  return <CharmBar charms={charms} acts={useStore(view, actsIn, shallowEqual)} />;
}

export function AdventureScreen(props: AdventureScreenProps): ReactNode {
  const now = useStore(props.view, (view) => view, isSameBeat);
  const isChanging = ['changing', 'dawn', 'dark', 'kept'].includes(now.phase);
  // A finished beat stays on screen while the curtain closes over it.
  const [shown, show] = useState(now);
  if (!isChanging && shown !== now) show(now);
  useMusic(chapterOf(shown.journey).tune);
  useBeat(shown.journey.beat);
  // A run in play goes on to the app's ending, so only a replay comes to rest at its end.
  const isAtRest = use(FrozenContext);
  if (isAtRest && isOver(now.journey)) return <RunResult journey={now.journey} />;

  return (
    <>
      <div key={keyOf(shown)} inert={isChanging}>
        {beatIn(shown, props)}
      </div>
      <Curtain closed={isChanging} />
      <HeldCharms view={props.view} />
    </>
  );
}
